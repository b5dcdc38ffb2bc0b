// What all parts of the kernel use: numbers for things, tables of them, and a way to be stopped.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <cstdint>
#include <deque>
#include <functional>
#include <iterator>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

namespace kernel {

// The binding defines these. Python's allocator is the quicker for the kernel's many short lists.
void* allocate(std::size_t bytes);
void release(void* block);
void check_signals();  // throws if the user has interrupted the program

template <class Element>
struct Allocator {
    using value_type = Element;

    Allocator() = default;
    template <class Other>
    Allocator(const Allocator<Other>&) {}

    Element* allocate(std::size_t count) {
        return static_cast<Element*>(kernel::allocate(count * sizeof(Element)));
    }
    void deallocate(Element* block, std::size_t) { release(block); }
    bool operator==(const Allocator&) const { return true; }
    bool operator!=(const Allocator&) const { return false; }
};

template <class Element>
using List = std::vector<Element, Allocator<Element>>;

// Things are known by their places in arrays, so nothing depends on addresses.
using Number = std::int32_t;
using Numbers = List<Number>;
using Pairs = List<std::pair<Number, Number>>;
constexpr Number NONE = -1;

template <class Array>
Number count_of(const Array& array) {
    return static_cast<Number>(array.size());
}

// Adds an element, and returns its number.
template <class Array>
Number append(Array& array, typename Array::value_type element) {
    array.push_back(std::move(element));
    return count_of(array) - 1;
}

using Key = std::uint64_t;
constexpr Key MULTIPLIER = 0x9E3779B97F4A7C15;

inline Key pair_key(Number first, Number second) {
    return Key{static_cast<std::uint32_t>(first)} << 32 | static_cast<std::uint32_t>(second);
}

// The hash of a sequence with one more element.
inline Key mixed(Key hash, Key element) { return (hash ^ hash >> 29) * MULTIPLIER + element + 1; }

inline Key hash_of(const Numbers& numbers, Key hash = 0) {
    for (Number each : numbers) hash = mixed(hash, static_cast<Key>(each));
    return hash;
}

// Finds numbers by keys. It cannot be listed, so no result depends on the order of hashes.
class Index {
  public:
    static constexpr Number ABSENT = INT32_MIN;

    explicit Index(std::size_t expected = 0) {
        while (std::size_t{1} << bits_ < 2 * expected) ++bits_;
    }

    // Where the key is only a hash, `is_it` tells the number that is meant from others.
    template <class Test>
    Number find(Key key, Test is_it) const {
        if (slots_.empty()) return ABSENT;
        for (std::size_t at = home(key);; at = (at + 1) & (slots_.size() - 1)) {
            const Slot& slot = slots_[at];
            if (slot.number == ABSENT || (slot.key == key && is_it(slot.number)))
                return slot.number;
        }
    }

    Number find(Key key) const {
        return find(key, [](Number) { return true; });
    }

    // The key's number, which `make` gives the first time. `make` may use the index too.
    template <class Test, class Make>
    Number get(Key key, Test is_it, Make make) {
        Number number = find(key, is_it);
        if (number == ABSENT) add(key, number = make());
        return number;
    }

    template <class Make>
    Number get(Key key, Make make) {
        return get(key, [](Number) { return true; }, make);
    }

    std::size_t size() const { return size_; }

    void add(Key key, Number number) {
        if (2 * ++size_ > slots_.size()) grow();
        place({key, number});
    }

  private:
    struct Slot {
        Key key = 0;
        Number number = ABSENT;
    };

    std::size_t home(Key key) const { return (key ^ key >> 29) * MULTIPLIER >> (64 - bits_); }

    void place(Slot slot) {
        std::size_t at = home(slot.key);
        while (slots_[at].number != ABSENT) at = (at + 1) & (slots_.size() - 1);
        slots_[at] = slot;
    }

    void grow() {
        bits_ += !slots_.empty();
        for (const Slot& slot : std::exchange(slots_, List<Slot>(std::size_t{1} << bits_))) {
            if (slot.number != ABSENT) place(slot);
        }
    }

    List<Slot> slots_;
    std::size_t size_ = 0;
    int bits_ = 7;
};

// Gives each distinct list a number.
class Lists {
  public:
    const Numbers& operator[](Number number) const { return lists_.at(number); }

    Number number(const Numbers& list) {
        auto is_it = [&](Number at) { return lists_[at] == list; };
        return index_.get(hash_of(list), is_it, [&] { return append(lists_, list); });
    }

  private:
    List<Numbers> lists_;
    Index index_;
};

// Every loop that may run long calls this, so that Ctrl-C stops it.
inline void tick() {
    static unsigned ticks = 0;
    if (++ticks % 4096 == 0) check_signals();
}

}  // namespace kernel
