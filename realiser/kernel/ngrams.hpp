// The n-grams of texts as numbers, both as written and with each entity's words taken out.
#pragma once

#include "language_model.hpp"

namespace kernel {

// A token, with a code for itself and one for its stem.
struct Token {
    std::string text;
    Key code, stem;
};

// By a stem's code, the code that stands for its tokens once they are delexicalised.
using Roles = std::unordered_map<Key, Key>;

// Keeps the tokens of what stands between two spaces.
struct NgramReader {
    std::function<List<Token>(std::string_view)> tokenise;
    ByString<List<Token>> words = {};
};

// The distinct n-grams of some texts. A second use in a text has other codes than the first.
class Ngrams {
  public:
    // An n-gram has two `codes`, as written and delexicalised. These are their places.
    using Places = std::array<Number, 2>;

    std::array<List<Key>, 2> codes;
    std::array<Numbers, 2> counts;  // the texts that have each code
    std::array<Index, 2> places{Index(512), Index(512)};
    List<Places> distinct;
    Numbers lengths, names, repeats;  // of each: its tokens, those with a role, and 1 for a repeat
    Numbers ngram, cells;  // of each use: its n-gram, and its place among all texts' lengths
    Number texts = 0;

    Ngrams(std::shared_ptr<NgramReader> reader, const Roles& roles)
        : reader_(reader), roles_(roles) {}

    void add(std::string_view words) {
        std::size_t start = tokens_.size();
        for (std::size_t from = 0, to = 0; from < words.size(); from = to + 1) {
            to = std::min(words.find(' ', from), words.size());
            for (const Token& token :
                 reader_->words.get(words.substr(from, to - from), reader_->tokenise)) {
                auto role = roles_.find(token.stem);
                tokens_.emplace_back(&token, role == roles_.end() ? token.code : role->second);
            }
        }
        for (; start < tokens_.size(); ++start) {
            tick();
            std::array<Key, 2> plain{};
            for (std::size_t at = start; at < std::min(tokens_.size(), start + LONGEST); ++at) {
                plain = {plain[0] * MULTIPLIER + tokens_[at].first->code,
                         plain[1] * MULTIPLIER + tokens_[at].second};
                ngram.push_back(used(start, at + 1, plain));
                cells.push_back(texts * LONGEST + at - start);
            }
        }
        ++texts;
    }

    // The log probability of each, wherever in a sentence it stands.
    List<double> fluency(LanguageModel& model) const {
        List<double> scores;
        for (Number own = 0; own < count_of(distinct); ++own) {
            Scored sum{0, LanguageModel::NO_CONTEXT};
            for (Number at = starts_[own]; at < starts_[own] + lengths[own]; ++at)
                sum = model.run(sum.after, model.tokens(tokens_[at].first->text), sum.score);
            scores.push_back(sum.score);
        }
        return scores;
    }

  private:
    static constexpr Key LONGEST = 4, REPEAT = 0xC2B2AE3D27D4EB4F;

    // The number of an n-gram, once it is told from its earlier uses in the current text.
    Number used(std::size_t start, std::size_t stop, std::array<Key, 2> plain) {
        auto make = [&] {
            return append(firsts_, {{place_of(0, plain[0]), place_of(1, plain[1])}, NONE});
        };
        auto& [first_places, first] = firsts_[first_index_.get(mixed(plain[0], plain[1]), make)];
        Places own = first_places;
        for (int row : {0, 1}) {
            auto& [last_text, times] = uses_[row][own[row]];
            times = std::exchange(last_text, texts) == texts ? times + 1 : 0;
            if (times) own[row] = place_of(row, plain[row] + REPEAT * times);
            ++counts[row][own[row]];
        }
        auto add = [&, is_repeat = own[0] != first_places[0]] {
            auto has_role = [](auto each) { return each.first->code != each.second; };
            starts_.push_back(start), lengths.push_back(stop - start), repeats.push_back(is_repeat);
            names.push_back(std::count_if(&tokens_[start], tokens_.data() + stop, has_role));
            return append(distinct, own);
        };
        if (own[0] == first_places[0] && own[1] == first_places[1])
            return first == NONE ? first = add() : first;
        return repeat_index_.get(3 * codes[0][own[0]] + codes[1][own[1]], add);
    }

    Number place_of(int row, Key code) {
        return places[row].get(code, [&] {
            uses_[row].emplace_back(NONE, 0), counts[row].push_back(0);
            return append(codes[row], code);
        });
    }

    std::shared_ptr<NgramReader> reader_;  // owns the tokens
    Roles roles_;
    List<std::pair<const Token*, Key>> tokens_;  // with their delexicalised codes
    Numbers starts_;
    List<std::pair<Places, Number>> firsts_;  // each first use's places, and its number
    std::array<Pairs, 2> uses_;  // for each code, the last text that had it, and how often before
    Index first_index_{512}, repeat_index_;
};

}  // namespace kernel
