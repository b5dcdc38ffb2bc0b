// An n-gram model's scores, for whole sentences and for phrases whose context is not known yet.
//
// The model itself is KenLM's. It is asked once for each state and token.
#pragma once

#include "basics.hpp"

namespace kernel {

// Gives each distinct string what `make` first made of it.
template <class Value>
class ByString {
  public:
    template <class Make>
    const Value& get(std::string_view text, Make make) {
        auto is_it = [&](Number at) { return entries_[at].first == text; };
        auto add = [&] { return append(entries_, {std::string(text), make(text)}); };
        return entries_[index_.get(std::hash<std::string_view>{}(text), is_it, add)].second;
    }

    std::size_t size() const { return entries_.size(); }

  private:
    Index index_;
    std::deque<std::pair<std::string, Value>> entries_;
};

// A log probability, and the state or the boundary that comes with it.
struct Scored {
    double score;
    Number after;
};

class LanguageModel {
  public:
    // The states and the token that the caller must number so.
    static constexpr Number NO_CONTEXT = 0, START = 1, END = 0;
    // The boundaries of no words, and of a sentence's start.
    static constexpr Number EMPTY = 0, OPENING = 1;

    using Spell = std::function<Numbers(std::string_view)>;
    // Gives a token's log probability, the next state and the length of the n-gram used.
    using Ask = std::function<std::tuple<float, Number, Number>(Number state, Number token)>;

    LanguageModel(Number order, Spell spell, Ask ask)
        : order_(order), spell_(std::move(spell)), ask_(std::move(ask)) {
        boundary({}, NO_CONTEXT);
        boundary({{}, 0, true}, START);
    }

    // How many answers are kept.
    std::size_t size() const { return spellings_.size() + answers_.size() + joins_.size(); }

    const Numbers& tokens(std::string_view words) { return spellings_.get(words, spell_); }

    template <class Tokens>
    Scored run(Number state, const Tokens& tokens, double total = 0) {
        for (Number token : tokens) {
            Answer answer = ask(state, token);
            total += answer.score;
            state = answer.state;
        }
        return {total, state};
    }

    // The score of a whole sentence, or else of a fragment that may stand anywhere.
    double score(const Numbers& tokens, bool is_sentence) {
        Scored sum = run(is_sentence ? START : NO_CONTEXT, tokens);
        return is_sentence ? sum.score + ask(sum.after, END).score : sum.score;
    }

    // The score of a phrase out of context, and its boundary.
    Scored phrase(const Numbers& tokens) {
        Scored whole = run(NO_CONTEXT, tokens);
        return {whole.score, boundary(prefix_of(tokens), whole.after)};
    }

    // What joining two phrases adds to the sum of their scores, and the new boundary.
    Scored join(Number left, Number right) {
        auto make = [&] { return append(joins_, joined(boundaries_[left], boundaries_[right])); };
        Number known = join_index_.get(pair_key(left, right), make);
        return joins_[known];
    }

    // The score of the sentence's end, after words that were joined to its start.
    double end(Number boundary) { return ask(boundaries_[boundary].state, END).score; }

  private:
    struct Answer {
        float score;
        Number state, length;
    };

    // A phrase's first tokens, whose score a left context would change.
    // If it `is_sealed`, no left context reaches beyond them.
    struct Prefix {
        std::array<Number, 8> tokens{};
        Number size = 0;
        bool is_sealed = false;

        const Number* begin() const { return tokens.data(); }
        const Number* end() const { return begin() + size; }
    };

    // All of a phrase that bears on the score of what it is joined to. Equal ones have one number.
    struct Boundary {
        Prefix prefix;
        double estimate;  // the prefix's score with no context
        Number state;     // what the phrase leaves for the next token
    };

    Answer ask(Number state, Number token) {
        Number known = answer_index_.get(pair_key(state, token), [&] {
            auto [score, next, length] = ask_(state, token);
            return append(answers_, {score, next, length});
        });
        return answers_[known];
    }

    Prefix prefix_of(const Numbers& tokens) {
        Prefix prefix;
        Number state = NO_CONTEXT;
        for (Number token : tokens) {
            Answer answer = ask(state, token);
            prefix.tokens.at(prefix.size++) = token;
            // No longer n-gram ends with one that the model lacks.
            prefix.is_sealed = answer.length < prefix.size || prefix.size == order_ - 1;
            if (prefix.is_sealed) break;
            state = answer.state;
        }
        return prefix;
    }

    Scored joined(Boundary left, Boundary right) {
        Scored inner = run(left.state, right.prefix);
        Prefix prefix = left.prefix;
        if (!prefix.is_sealed) {
            Numbers tokens(prefix.begin(), prefix.end());
            tokens.insert(tokens.end(), right.prefix.begin(), right.prefix.end());
            prefix = prefix_of(tokens);
        }
        prefix.is_sealed |= right.prefix.is_sealed;
        Number state = right.prefix.is_sealed ? right.state : inner.after;
        return {inner.score - right.estimate, boundary(prefix, state)};
    }

    Number boundary(const Prefix& prefix, Number state) {
        Key hash = pair_key(state, prefix.is_sealed);
        for (Number token : prefix) hash = mixed(hash, static_cast<Key>(token));
        auto is_it = [&](Number at) {
            const Prefix& known = boundaries_[at].prefix;
            return boundaries_[at].state == state && known.is_sealed == prefix.is_sealed &&
                   known.size == prefix.size && known.tokens == prefix.tokens;
        };
        return boundary_index_.get(hash, is_it, [&] {
            return append(boundaries_, {prefix, run(NO_CONTEXT, prefix).score, state});
        });
    }

    Number order_;
    Spell spell_;
    Ask ask_;
    ByString<Numbers> spellings_;
    List<Answer> answers_;
    List<Boundary> boundaries_;
    List<Scored> joins_;
    Index answer_index_, boundary_index_, join_index_;
};

}  // namespace kernel
