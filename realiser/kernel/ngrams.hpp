// The n-grams of texts as numbers, both as written and with each entity's words taken out.
#pragma once

#include <map>
#include <memory>

#include "language_model.hpp"

namespace kernel {

constexpr Number LONGEST = 4;

// A token, with a code for itself and one for its stem.
struct Token {
    std::string text;
    Key code, stem;
};

// By a stem's code, the code that stands for its tokens once they are delexicalised.
using Roles = std::map<Key, Key>;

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
           const Roles& by_stem)
        : reader_(std::move(reader)) {
        Index roles;
        std::vector<Key> role_codes;
        for (auto [stem, code] : by_stem) roles.add(stem, append(role_codes, code));
        std::vector<std::pair<const Token*, Key>> tokens;
        for (const std::string& each : given) {
            tokens.clear();
            for (std::size_t start = 0, end = 0; start < each.size(); start = end + 1) {
                end = std::min(each.find(' ', start), each.size());
                const auto word = std::string_view(each).substr(start, end - start);
                for (const Token& token : reader_->words.get(word, reader_->tokenise)) {
                    Number role = roles.find(token.stem);
                    tokens.emplace_back(&token,
                                        role == Index::ABSENT ? token.code : role_codes[role]);
                }
            }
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
                ngram.push_back(used(own, plain));
                text.push_back(texts);
            }
        }
        ++texts;
    }

    // The number of an n-gram, once it is told from its earlier uses in the current text.
    Number used(Ngram& own, std::array<Key, 2> plain) {
        auto make = [&] {
            return append(firsts_, {{place_of(0, plain[0]), place_of(1, plain[1])}, NONE});
        };
        auto& [first_places, first] = firsts_[first_index_.get(mixed(plain[0], plain[1]), make)];
        for (int row : {0, 1}) {
            auto& [last_text, times] = uses_[row][first_places[row]];
            times = std::exchange(last_text, texts) == texts ? times + 1 : 0;
            own.places[row] =
                times ? place_of(row, plain[row] + REPEAT * times) : first_places[row];
        }
        own.is_repeat = own.places[0] != first_places[0];
        auto add = [&] { return append(distinct, own); };
        if (own.places != first_places)
            return index_.get(pair_key(own.places[0], own.places[1]), add);
        return first == NONE ? first = add() : first;
    }

    Number place_of(int row, Key code) {
        return places[row].get(code, [&] {
            uses_[row].emplace_back(NONE, 0);
            return append(codes[row], code);
        });
    }

    std::shared_ptr<NgramReader> reader_;  // owns the tokens
    Index index_, first_index_{512};
    std::vector<std::pair<std::array<Number, 2>, Number>> firsts_;
    std::array<std::vector<std::pair<Number, Key>>, 2> uses_;
};

}  // namespace kernel
