// Reading sentences off a forest: the best few, or all.
#pragma once

#include "enumeration.hpp"
#include "k_best.hpp"

namespace kernel {

// A phrase that is a sentence, with its number of tokens and its log probability.
struct Sentence {
    Number phrase, tokens;
    double probability;
};

// One search of a forest. It outlives its tables, since derivations are made only on request.
class Search : public Phrases {
  public:
    struct Weights {
        double language_model, words;
    };

    // The `count` best sentences of each node. `margin` and `width` are `Viterbi`'s.
    std::vector<std::vector<Sentence>> best(const Numbers& nodes, LanguageModel* model,
                                            Weights weights, std::size_t count, double margin,
                                            std::size_t width) {
        spell_for(model);
        LanguageModel* guide = weights.language_model != 0 ? model : nullptr;
        Viterbi viterbi(network, step_costs(guide, weights), guide, weights.language_model, margin,
                        width);
        KBest lists(viterbi, *this);
        std::vector<std::vector<Sentence>> found;
        for (Number node : nodes) {
            Number end = viterbi.solve(node);
            found.push_back(scored(end == NONE ? Numbers{} : lists.best(end, count), model));
        }
        return found;
    }

    // All the sentences of each node, or nothing if they need more phrases than the budget.
    std::optional<std::vector<std::vector<Sentence>>> every(const Numbers& nodes,
                                                            LanguageModel* model,
                                                            std::int64_t budget) {
        spell_for(model);
        Enumeration enumeration(*this, budget);
        std::vector<std::vector<Sentence>> found;
        for (Number node : nodes) {
            std::optional<Numbers> phrases = enumeration.all(node);
            if (!phrases) return std::nullopt;
            found.push_back(scored(*phrases, model));
        }
        return found;
    }

  private:
    static Number tokens_in(std::string_view text) {
        return static_cast<Number>(std::count(text.begin(), text.end(), ' '));
    }

    void spell_for(LanguageModel* model) {
        for (const std::string& each : spellings)
            tokens_.push_back(model ? model->tokens(each) : Numbers{});
    }

    // The language model's tokens for some words, until the next call.
    const Numbers& tokens_of(const Numbers& words) {
        joined_.clear();
        for (Number word : words)
            joined_.insert(joined_.end(), tokens_[word].begin(), tokens_[word].end());
        return joined_;
    }

    std::vector<StepCost> step_costs(LanguageModel* model, Weights weights) {
        std::vector<StepCost> costs;
        for (const Step& step : network.steps) {
            tick();
            Number size = 0;
            for (Number word : step.words) size += tokens_in(spellings[word]);
            Scored own = model && size ? model->phrase(tokens_of(step.words)) : Scored{0, NONE};
            costs.push_back(
                {-(weights.words * size + weights.language_model * own.score), own.after});
        }
        return costs;
    }

    std::vector<Sentence> scored(const Numbers& phrases, LanguageModel* model) {
        std::vector<Sentence> found;
        for (Number phrase : phrases) {
            tick();
            double probability = model ? model->score(text(phrase), true) : 0;
            found.push_back({phrase, tokens_in(text(phrase)), probability});
        }
        return found;
    }

    std::vector<Numbers> tokens_;
    Numbers joined_;
};

}  // namespace kernel
