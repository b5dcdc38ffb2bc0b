// The packed forest that the chart builds and the search reads. Searching does not change it.
#pragma once

#include "bits.hpp"
#include "states.hpp"

namespace kernel {

// Selected trees that differ only in words. `slots` are the nodes to fill, in the order of filling.
struct Group {
    Number outline;
    Bits claims;
    Numbers trees, slots;
};

// An item, and the finished item that fills its next slot: NONE where a site takes no adjunction.
struct Edge {
    Number host, filler;
};

// A chart item: all derivations that cover the same literals and combine in the same ways.
// Each is a bare tree of one of `groups`, or an edge.
struct Item {
    Number state;
    Bits claims;
    Numbers groups;
    List<Edge> edges;
};

struct Forest {
    std::shared_ptr<States> states;
    List<Group> groups;
    List<Item> items;
    Numbers sentences;  // the finished items whose root fits
    bool is_exhausted = false, is_narrowed = false;

    const State& state_of(Number item) const { return states->states[items[item].state]; }

    // The items that these are built from, each after its own parts.
    Numbers items_under(Numbers found) const {
        List<bool> is_seen(items.size());
        for (Number item : found) is_seen.at(item) = true;
        for (std::size_t at = 0; at < found.size(); ++at) {
            for (Edge edge : items[found[at]].edges) {
                for (Number part : {edge.host, edge.filler}) {
                    if (part == NONE || is_seen[part]) continue;
                    is_seen[part] = true;
                    found.push_back(part);
                }
            }
        }
        Pairs ranks(items.size());
        for (Number item : found) {
            ranks[item] = {items[item].claims.size(), -count_of(state_of(item).wants)};
        }
        auto is_earlier = [&](Number one, Number other) { return ranks[one] < ranks[other]; };
        std::stable_sort(found.begin(), found.end(), is_earlier);
        return found;
    }
};

}  // namespace kernel
