// Which trees could attach where, and so which chart items can still be completed.
//
// Sets of trees are sets of *groups*: trees that differ only in their words. Every test here errs
// towards yes, so filtering by them loses no result, whatever the grammar calls its indices.
#pragma once

#include "bits.hpp"
#include "states.hpp"

namespace kernel {

// Finds the groups whose constants do not contradict those of a slot.
class FeatureIndex {
  public:
    explicit FeatureIndex(Number groups) : groups_(groups), members_(groups) {}

    void add(Number group, const Pairs& constants) {
        members_.add(group);
        for (auto [attribute, value] : constants) {
            having(attribute, NONE).add(group);
            having(attribute, value).add(group);
        }
    }

    Bits compatible(const Pairs& constants) {
        Bits found = members_;
        for (auto [attribute, value] : constants) {
            Bits contrary = having(attribute, NONE);
            found -= (contrary -= having(attribute, value));
        }
        return found;
    }

  private:
    // The groups that give the attribute this value or, for NONE, any.
    Bits& having(Number attribute, Number value) {
        auto make = [&] { return append(sets_, Bits(groups_)); };
        return sets_[index_.get(pair_key(attribute, value), make)];
    }

    Number groups_;
    Bits members_;
    Index index_;
    List<Bits> sets_;
};

// The groups that might fill a substitution node or adjoin at a site.
class AttachmentIndex {
  public:
    AttachmentIndex(const States& states, Number groups)
        : states_(states), initial_roots_(groups), auxiliary_roots_(groups), feet_(groups) {}

    void add(Number group, const Demand& root) {
        (root.bottom ? auxiliary_roots_ : initial_roots_).add(group, root.top);
        if (root.bottom) feet_.add(group, *root.bottom);
    }

    // Ask only once all groups are added.
    const Bits& fillers(Number demand) {
        return fillers_[known_.get(demand, [&] {
            const Demand& slot = states_.demands[demand];
            Bits found = (slot.bottom ? auxiliary_roots_ : initial_roots_).compatible(slot.top);
            if (slot.bottom) found &= feet_.compatible(*slot.bottom);
            return append(fillers_, found);
        })];
    }

  private:
    const States& states_;
    FeatureIndex initial_roots_, auxiliary_roots_, feet_;
    Index known_;
    std::deque<Bits> fillers_;
};

// Index filtering.
//
// The rest of a derivation hangs from the sentence's root or from the item's open slots, by way of
// trees that do not overlap the item. If those cannot cover what is left, the item is dead: it has
// closed off the only places where some literal could be said.
struct Reachability {
    List<Bits> claims, children;  // of each group
    Bits roots, required;

    // `overlapping` are the groups that share a claim; `open_to` might fill an open slot.
    bool can_complete(Bits claimed, const Bits& overlapping, Bits open_to) const {
        return reach(open_to |= roots, overlapping,
                     [&](Number group) {
                         claimed |= claims[group];
                         return claimed == required;
                     }) ||
               claimed == required;
    }

    // Visits the groups under `frontier` that are not `barred`, until `is_enough` says so.
    template <class Visit>
    bool reach(Bits frontier, Bits barred, Visit is_enough) const {
        bool has_ended = false;
        while (!has_ended && !(frontier -= barred).is_empty()) {
            barred |= frontier;
            Bits(frontier).for_each([&](Number group) {
                frontier |= children[group];
                has_ended = has_ended || is_enough(group);
            });
        }
        return has_ended;
    }
};

}  // namespace kernel
