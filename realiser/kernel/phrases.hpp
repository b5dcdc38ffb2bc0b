// Phrases: ways through a network's nodes, with their words and derivations.
#pragma once

#include "network.hpp"

namespace kernel {

// One path through a node. `structural` is the sum of its tree and modifier order scores.
struct Phrase {
    std::size_t start, size;  // of its text
    double structural;
    Number node, rule;
    std::array<Number, 2> parts;
};

// A tree of a derivation, at a node of the use `parent`.
// With no tree, it is the word chosen at the leaf `node`.
struct Use {
    Number tree, parent, node, phrase, word;
};

class Phrases {
  public:
    Network network;
    // Each word's tokens, with a space after each. Ties go in the order of these bytes.
    List<std::string> spellings;

    const Phrase& operator[](Number phrase) const { return phrases_[phrase]; }

    std::string_view text(Number phrase) const {
        return std::string_view(texts_).substr(phrases_[phrase].start, phrases_[phrase].size);
    }

    // The phrase of a node, by this rule if it is a choice, from the phrases of its parts.
    Number compose(Number node, Number rule, std::array<Number, 2> parts) {
        Phrase made{texts_.size(), 0,    rule == NONE ? 0 : network.rules[rule].structural,
                    node,          rule, parts};
        for (Number part : parts) made.structural += part == NONE ? 0 : phrases_[part].structural;
        const Node& own = network.nodes[node];
        if (own.kind == Node::FOOT) {
            texts_ += FOOT_MARK;
        } else if (own.kind == Node::WRAP) {
            std::size_t foot = text(parts[0]).find(FOOT_MARK);
            copy(parts[0], 0, foot);
            copy(parts[1]);
            copy(parts[0], foot + 1);
        } else {
            if (own.kind == Node::LINK) copy(parts[0]);
            for (Number word : step_of(made).words) texts_ += spellings[word];
            copy(parts[own.kind == Node::LINK]);
        }
        made.size = texts_.size() - made.start;
        return append(phrases_, made);
    }

    // The words at the leaves, from left to right. `leading` gets the phrases that no word
    // precedes.
    Numbers words(Number phrase, Numbers& leading) {
        Numbers words, at_feet;
        words.reserve(32);
        // Each phrase comes up again, with `true`, when the words of its step are due.
        auto& pending = pending_ = {{phrase, false}};
        while (!pending.empty()) {
            auto [at, is_due] = pending.back();
            pending.pop_back();
            if (at == NONE) continue;
            const Phrase& own = phrases_[at];
            const Node::Kind kind = network.nodes[own.node].kind;
            if (words.empty()) leading.push_back(at);
            if (kind == Node::WRAP) {
                at_feet.push_back(own.parts[1]);
                pending.emplace_back(own.parts[0], false);
            } else if (kind == Node::FOOT) {
                if (at_feet.empty()) continue;
                pending.emplace_back(at_feet.back(), false);
                at_feet.pop_back();
            } else if (kind == Node::LINK && !is_due) {
                pending.insert(pending.end(), {{at, true}, {own.parts[0], false}});
            } else {
                const Numbers& more = step_of(own).words;
                words.insert(words.end(), more.begin(), more.end());
                pending.emplace_back(own.parts[kind == Node::LINK], false);
            }
        }
        return words;
    }

    // The trees of a sentence and its choices of words, each after the tree that it is part of.
    List<Use> uses(Number sentence) {
        List<Use> uses;
        List<const Number*> next_slots;
        uses.reserve(16), next_slots.reserve(16);
        auto& pending = pending_ = {{sentence, NONE}};
        while (!pending.empty()) {
            auto [at, owner] = pending.back();
            pending.pop_back();
            if (at == NONE) continue;
            const Phrase& own = phrases_[at];
            const Rule rule = own.rule == NONE ? Rule{NONE} : network.rules[own.rule];
            if (rule.leaf != NONE)
                uses.push_back({NONE, owner, rule.leaf, at, step_of(own).words[0]});
            if (rule.tree != NONE) {
                Number node = owner == NONE ? NONE : *next_slots[owner]++;
                owner = append(uses, {rule.tree, owner, node, at, NONE});
                next_slots.resize(uses.size(), network.slots[rule.slots].data());
            }
            pending.insert(pending.end(), {{own.parts[1], owner}, {own.parts[0], owner}});
        }
        return uses;
    }

  private:
    // Tokens hold no white space, so this cannot be part of one.
    static constexpr char FOOT_MARK = '\n';

    const Step& step_of(const Phrase& phrase) const {
        bool is_link = phrase.rule == NONE;
        return network
            .steps[is_link ? network.nodes[phrase.node].second : network.rules[phrase.rule].step];
    }

    void copy(Number phrase, std::size_t from = 0, std::size_t to = std::string::npos) {
        if (phrase == NONE) return;
        const Phrase& own = phrases_[phrase];
        texts_.append(texts_, own.start + from, std::min(to, own.size) - from);
    }

    List<Phrase> phrases_;
    std::string texts_;
    Pairs pending_;
};

}  // namespace kernel
