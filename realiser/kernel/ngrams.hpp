// The n-grams of texts as numbers, both as written and with each entity's words taken out.
#pragma once

#include <memory>
#include <unordered_map>

#include "language_model.hpp"

namespace kernel {

constexpr Number LONGEST = 4;

// A token, with a code for itself and one for its stem.
struct Token {
    std::string text;
    Key code, stem;
};

// By a stem's code, the code that stands for its tokens once they are delexicalised.
using Roles = std::unordered_map<Key, Key>;

// Keeps the tokens of what stands between two spaces.
struct NgramReader {
    std::function<std::vector<Token>(std::string_view)> tokenise;
    ByString<std::vector<Token>> words = {};
};

// An n-gram has two codes, as written and delexicalised. `places` are theirs in `Ngrams::codes`.
struct Ngram {
    std::array<Number, 2> places;
    Number length, names;  // how many tokens it has, and how many of those belong to an entity
    bool is_repeat;
    std::array<const Token*, LONGEST> tokens;
};

// The distinct n-grams of some texts. A second use in a text has other codes than the first.
class Ngrams {
  public:
    std::vector<Ngram> distinct;
    Numbers text, ngram;  // an element for each use of an n-gram
    Number texts = 0;
    std::array<std::vector<Key>, 2> codes;
    std::array<Index, 2> places{Index(512), Index(512)};

    Ngrams(std::shared_ptr<NgramReader> reader, const std::vector<std::string>& given,
           const Roles& roles)
        : reader_(std::move(reader)) {
        std::vector<std::pair<const Token*, Key>> tokens;
        for (const std::string& each : given) {
            tokens.clear();
            for_each_word(each, [&](std::string_view word) {
                for (const Token& token : reader_->words.get(word, reader_->tokenise)) {
                    auto role = roles.find(token.stem);
                    tokens.emplace_back(&token, role == roles.end() ? token.code : role->second);
                }
            });
            add_text(tokens);
        }
    }

    // The log probability of each, wherever in a sentence it stands.
    std::vector<double> fluency(LanguageModel& model) const {
        std::vector<double> scores;
        for (const Ngram& each : distinct) {
            Scored sum{0, LanguageModel::NO_CONTEXT};
            for (Number at = 0; at < each.length; ++at)
                sum = model.run(sum.after, model.tokens(each.tokens[at]->text), sum.score);
            scores.push_back(sum.score);
        }
        return scores;
    }

  private:
    static constexpr Key REPEAT = 0xC2B2AE3D27D4EB4F;

    void add_text(const std::vector<std::pair<const Token*, Key>>& tokens) {
        for (std::size_t start = 0; start < tokens.size(); ++start) {
            tick();
            Ngram own{};
            std::array<Key, 2> plain{};
            for (std::size_t at = start; at < tokens.size() && own.length < LONGEST; ++at) {
                const auto [token, role] = tokens[at];
                plain = {plain[0] * MULTIPLIER + token->code, plain[1] * MULTIPLIER + role};
                own.names += role != token->code;
                own.tokens[own.length++] = token;
                for (int row : {0, 1}) own.places[row] = unused_place(row, plain[row]);
                own.is_repeat = codes[0][own.places[0]] != plain[0];
                auto make = [&] { return append(distinct, own); };
                ngram.push_back(index_.get(pair_key(own.places[0], own.places[1]), make));
                text.push_back(texts);
            }
        }
        ++texts;
    }

    // The place of the first of a code's repeats that the current text does not have yet.
    Number unused_place(int row, Key plain) {
        auto place_of = [&](Key code) {
            return places[row].get(code, [&] {
                uses_[row].emplace_back(NONE, 0);
                return append(codes[row], code);
            });
        };
        const Number first = place_of(plain);
        auto& [last_text, times] = uses_[row][first];
        times = std::exchange(last_text, texts) == texts ? times + 1 : 0;
        return times ? place_of(plain + REPEAT * times) : first;
    }

    std::shared_ptr<NgramReader> reader_;  // owns the tokens
    Index index_{512};
    std::array<std::vector<std::pair<Number, Key>>, 2> uses_;
};

}  // namespace kernel
