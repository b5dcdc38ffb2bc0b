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

// `codes` are as written, and delexicalised. A second use in a text has other codes than the first.
struct Ngram {
    std::array<Key, 2> codes;
    Number length, names;  // how many tokens it has, and how many of those belong to an entity
    bool is_repeat;
    std::array<const Token*, LONGEST> tokens;
};

class NgramReader {
  public:
    // Gives the tokens of what stands between two spaces.
    using Tokenise = std::function<std::vector<Token>(std::string_view)>;

    explicit NgramReader(Tokenise tokenise) : tokenise_(std::move(tokenise)) {}

    // How many words it keeps the tokens of.
    std::size_t size() const { return words_.size(); }

    template <class Act>
    void for_each(std::string_view text, const Roles& roles, Act act) {
        const auto tokens = tokens_of(text, roles);
        std::array<Counts, 2> uses{Counts(tokens.size()), Counts(tokens.size())};
        for (std::size_t start = 0; start < tokens.size(); ++start) {
            tick();
            Ngram plain{};
            for (std::size_t at = start; at < tokens.size() && plain.length < LONGEST; ++at) {
                const auto [token, role] = tokens[at];
                plain.codes = {plain.codes[0] * MULTIPLIER + token->code,
                               plain.codes[1] * MULTIPLIER + role};
                plain.names += role != token->code;
                plain.tokens[plain.length++] = token;
                Ngram used = plain;
                for (int row : {0, 1}) used.codes[row] += REPEAT * uses[row].next(plain.codes[row]);
                used.is_repeat = used.codes[0] != plain.codes[0];
                act(used);
            }
        }
    }

  private:
    static constexpr Key REPEAT = 0xC2B2AE3D27D4EB4F;

    // How often each code has come up.
    struct Counts {
        explicit Counts(std::size_t tokens) : index(LONGEST * tokens) {
            times.reserve(LONGEST * tokens);
        }

        Key next(Key code) {
            Number at = index.get(code, [&] { return append(times, 0); });
            return times[at]++;
        }

        Index index;
        std::vector<Key> times;
    };

    std::vector<std::pair<const Token*, Key>> tokens_of(std::string_view text, const Roles& roles) {
        std::vector<std::pair<const Token*, Key>> tokens;
        for_each_word(text, [&](std::string_view word) {
            for (const Token& token : words_.get(word, tokenise_)) {
                auto role = roles.find(token.stem);
                tokens.emplace_back(&token, role == roles.end() ? token.code : role->second);
            }
        });
        return tokens;
    }

    Tokenise tokenise_;
    ByString<std::vector<Token>> words_;
};

// The distinct n-grams of some texts. `text` and `ngram` have an element for each use of one.
struct Ngrams {
    std::shared_ptr<NgramReader> reader;  // owns the tokens
    std::vector<Ngram> distinct;
    Numbers text, ngram;

    Ngrams(std::shared_ptr<NgramReader> given, const std::vector<std::string>& texts,
           const Roles& roles)
        : reader(std::move(given)) {
        Index index;
        for (Number at = 0; at < count_of(texts); ++at) {
            reader->for_each(texts[at], roles, [&](const Ngram& each) {
                auto make = [&] { return append(distinct, each); };
                ngram.push_back(index.get(3 * each.codes[0] + each.codes[1], make));
                text.push_back(at);
            });
        }
    }

    // The log probability of each, wherever in a sentence it stands.
    std::vector<double> fluency(LanguageModel& model) const {
        std::vector<double> scores;
        for (const Ngram& each : distinct) {
            Scored sum{0, LanguageModel::NO_CONTEXT};
            for (Number at = 0; at < each.length; ++at) {
                sum = model.run(sum.after, model.tokens(each.tokens[at]->text), sum.score);
            }
            scores.push_back(sum.score);
        }
        return scores;
    }
};

}  // namespace kernel
