// Every distinct phrase of a network, with nothing pruned.
#pragma once

#include "phrases.hpp"

namespace kernel {

// Holds at most `budget` phrases: sentences and their parts together.
class Enumeration {
  public:
    Enumeration(Phrases& phrases, std::int64_t budget)
        : phrases_(phrases), network_(phrases.network), room_(budget) {}

    // Each text that the node can say, in its best derivation. Nothing if that passes the budget.
    std::optional<Numbers> all(Number goal) {
        lists_.resize(network_.nodes.size());
        Numbers pending{goal};
        while (!pending.empty()) {
            const Number node = pending.back();
            const std::size_t depth = pending.size();
            const std::vector<Way> ways = lists_[node] ? std::vector<Way>{} : ways_of(node);
            for (const Way& way : ways) {
                for (Number part : way.parts) {
                    if (part != NONE && !lists_[part]) pending.push_back(part);
                }
            }
            if (pending.size() > depth) continue;
            if (!lists_[node] && !list(node, ways)) return std::nullopt;
            pending.pop_back();
        }
        return lists_[goal];
    }

  private:
    struct Way {
        Number rule;
        std::array<Number, 2> parts;
    };

    std::vector<Way> ways_of(Number node) const {
        const Node& own = network_.nodes[node];
        if (own.kind == Node::LINK) return {{NONE, {own.first, network_.steps[own.second].rest}}};
        if (own.kind != Node::CHOICE) return {{NONE, {own.first, own.second}}};
        std::vector<Way> ways;
        for (Number rule : own.rules) {
            ways.push_back({rule, {network_.steps[network_.rules[rule].step].rest, NONE}});
        }
        return ways;
    }

    const Numbers& phrases_of(Number node) const { return node == NONE ? nothing_ : *lists_[node]; }

    bool list(Number node, const std::vector<Way>& ways) {
        Numbers found;
        DistinctTexts distinct;
        for (const Way& way : ways) {
            for (Number first : phrases_of(way.parts[0])) {
                for (Number second : phrases_of(way.parts[1])) {
                    tick();
                    Number phrase = phrases_.compose(node, way.rule, {first, second});
                    Number place = distinct.place(phrases_, node, found, phrase);
                    if (place == count_of(found)) {
                        if (--room_ < 0) return false;
                        found.push_back(phrase);
                    } else if (phrases_[phrase].structural > phrases_[found[place]].structural) {
                        found[place] = phrase;
                    } else {
                        phrases_.drop_last();
                    }
                }
            }
        }
        lists_[node] = std::move(found);
        return true;
    }

    Phrases& phrases_;
    const Network& network_;
    std::int64_t room_;
    std::vector<std::optional<Numbers>> lists_;
    const Numbers nothing_{NONE};
};

}  // namespace kernel
