// Sets of small numbers, such as the literals that an item covers.
#pragma once

#include "basics.hpp"

namespace kernel {

// A set of numbers below some bound. Two sets that meet in an operation have the same bound.
class Bits {
  public:
    explicit Bits(Number bound = 0) : width_((bound + 63) / 64) {
        if (width_ > IN_PLACE) many_.resize(width_);
    }

    Number width() const { return width_; }
    std::uint64_t* words() { return width_ > IN_PLACE ? many_.data() : few_.data(); }
    const std::uint64_t* words() const { return width_ > IN_PLACE ? many_.data() : few_.data(); }

    bool has(Number member) const { return words()[member / 64] >> member % 64 & 1; }
    void add(Number member) { words()[member / 64] |= std::uint64_t{1} << member % 64; }

    Bits& operator|=(const Bits& other) {
        return combine(other, [](auto own, auto others) { return own | others; });
    }
    Bits& operator&=(const Bits& other) {
        return combine(other, [](auto own, auto others) { return own & others; });
    }
    Bits& operator-=(const Bits& other) {
        return combine(other, [](auto own, auto others) { return own & ~others; });
    }

    bool meets(const Bits& other) const {
        return anywhere(other, [](auto own, auto others) { return own & others; });
    }
    bool is_within(const Bits& other) const {
        return !anywhere(other, [](auto own, auto others) { return own & ~others; });
    }
    bool operator==(const Bits& other) const {
        return !anywhere(other, [](auto own, auto others) { return own ^ others; });
    }
    bool is_empty() const { return !meets(*this); }

    Number size() const {
        Number size = 0;
        for (Number at = 0; at < width_; ++at) size += ones(words()[at]);
        return size;
    }

    Key hash(Key seed) const {
        for (Number at = 0; at < width_; ++at) seed = mixed(seed, words()[at]);
        return seed;
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (Number at = 0; at < width_; ++at) {
            for (std::uint64_t word = words()[at]; word; word &= word - 1) {
                visit(64 * at + ones(~word & (word - 1)));
            }
        }
    }

  private:
    // So many words need no allocation, and few charts need more.
    static constexpr Number IN_PLACE = 3;

    static Number ones(std::uint64_t word) {
        return static_cast<Number>(std::bitset<64>(word).count());
    }

    template <class Operation>
    Bits& combine(const Bits& other, Operation operation) {
        std::uint64_t* own = words();
        for (Number at = 0; at < width_; ++at) own[at] = operation(own[at], other.words()[at]);
        return *this;
    }

    template <class Operation>
    bool anywhere(const Bits& other, Operation operation) const {
        for (Number at = 0; at < width_; ++at) {
            if (operation(words()[at], other.words()[at])) return true;
        }
        return false;
    }

    Number width_;
    std::array<std::uint64_t, IN_PLACE> few_{};
    List<std::uint64_t> many_;
};

}  // namespace kernel
