// Unification of flat feature structures, as in `tag.unification` but with numbers alone.
#pragma once

#include "basics.hpp"

namespace kernel {

// A *domain* is the set of symbols that a value may be. A constant's has one member.
class Domains {
  public:
    static constexpr Number ANY = 0;  // the empty list stands for no restriction

    Domains() { add({}); }

    Number add(const Numbers& sorted) { return members_.number(sorted); }
    bool is_constant(Number domain) const { return members_[domain].size() == 1; }

    // Symbol 0 marks a value that must still arrive, because a leaf prints it.
    bool is_awaited(Number domain) const { return domain != ANY && members_[domain][0] == 0; }

    // What both allow; NONE if that is nothing.
    Number meet(Number one, Number other) {
        if (one == other || one == ANY || other == ANY) return std::max(one, other);
        return meets_.get(pair_key(one, other), [&] {
            const Numbers &own = members_[one], &others = members_[other];
            Numbers both;
            std::set_intersection(own.begin(), own.end(), others.begin(), others.end(),
                                  std::back_inserter(both));
            return both.empty() ? NONE : add(both);
        });
    }

  private:
    Lists members_;
    Index meets_;
};

// Attributes in their order, each with the number of a cell.
using Structure = Pairs;

// Some structures, and the domain of each cell in them.
struct Structures {
    List<Structure> all;
    Numbers cells;
};

// Cells that unification joins. After a failure it is not to be used again.
class Store {
  public:
    Store(Domains& domains, const Numbers& cells) : domains_(domains) { append_cells(cells); }

    // Adds fresh cells. Returns what to add to their numbers.
    Number append_cells(const Numbers& cells) {
        for (Number domain : cells) cells_.emplace_back(count_of(cells_), domain);
        return count_of(cells_) - count_of(cells);
    }

    // Unifies `other`, whose cells begin at `offset`, into a structure. False if they clash.
    bool merge(Structure& into, const Structure& other, Number offset = 0) {
        auto at = into.begin();
        for (auto [attribute, cell] : other) {
            while (at != into.end() && at->first < attribute) ++at;
            if (at == into.end() || at->first != attribute) {
                at = into.insert(at, {attribute, cell + offset});
                continue;
            }
            const Number own = root_of(at->second), others = root_of(cell + offset);
            cells_[others].first = own;
            cells_[own].second = domains_.meet(cells_[own].second, cells_[others].second);
            if (cells_[own].second == NONE) return false;
        }
        return true;
    }

    // The structures in a form that is equal if their meaning is: cells are numbered as they occur,
    // no constant is shared, and a free cell that occurs once goes. Nothing if an awaited value can
    // no longer arrive.
    std::optional<Structures> canonical(List<Structure> all) const {
        Numbers uses(cells_.size()), numbers(cells_.size(), NONE), kept;
        for (const Structure& each : all) {
            for (auto [attribute, cell] : each) ++uses[root_of(cell)];
        }
        for (Number cell = 0; cell < count_of(cells_); ++cell) {
            const auto [parent, domain] = cells_[cell];
            if (parent != cell || !domains_.is_awaited(domain)) continue;
            if (!uses[cell] || domains_.is_constant(domain)) return std::nullopt;
        }
        for (Structure& each : all) {
            auto stop = each.begin();
            for (auto [attribute, cell] : each) {
                const Number root = root_of(cell), domain = cells_[root].second;
                if (domain == Domains::ANY && uses[root] == 1) continue;
                if (numbers[root] == NONE || domains_.is_constant(domain))
                    numbers[root] = append(kept, domain);
                *stop++ = {attribute, numbers[root]};
            }
            each.erase(stop, each.end());
        }
        return Structures{std::move(all), std::move(kept)};
    }

  private:
    Number root_of(Number cell) const {
        while (cells_[cell].first != cell) cell = cells_[cell].first;
        return cell;
    }

    Domains& domains_;
    Pairs cells_;  // the cell that each was joined to, or itself, and its domain
};

}  // namespace kernel
