// Reading sentences off a forest: the best few, or all.
#pragma once

#include "k_best.hpp"

namespace kernel {

// All that is told of a sentence, so that the search need not be kept.
struct Sentence {
    std::string_view text;
    Number tokens;
    double structural, probability;
    Numbers words;
    List<Use> uses;
    Number opening = NONE;  // the tree, attached to the first, whose words begin the sentence
};

// One search of a network.
class Search : public Phrases {
  public:
    struct Weights {
        double language_model, words;
    };

    // How many sentences are wanted, `Viterbi`'s margin and width, and `KBest`'s budget.
    struct Limits {
        std::size_t count;
        double margin;
        std::size_t width, budget;
    };

    explicit Search(LanguageModel* model) : model_(model) {}

    // `spelling` is the word's tokens, with a space after each.
    Number add_word(std::string spelling) {
        tokens_.push_back(model_ ? &model_->tokens(spelling) : nullptr);
        return append(spellings, std::move(spelling));
    }

    // The best sentences of each node, or nothing if they need more phrases than the budget.
    std::optional<List<Numbers>> best(const Numbers& nodes, Weights weights, Limits limits) {
        LanguageModel* guide = weights.language_model != 0 ? model_ : nullptr;
        Viterbi viterbi(network, step_costs(guide, weights), guide, weights.language_model,
                        limits.margin, limits.width);
        KBest lists(viterbi, *this, limits.budget);
        List<Numbers> found;
        for (Number node : nodes) {
            Number end = viterbi.solve(node);
            found.push_back(end == NONE ? Numbers{} : lists.best(end, limits.count));
            if (lists.is_over_budget()) return std::nullopt;
        }
        return found;
    }

    Sentence sentence(Number phrase) {
        tick();
        Numbers leading;
        Sentence own{text(phrase),
                     tokens_in(text(phrase)),
                     (*this)[phrase].structural,
                     0,
                     words(phrase, leading),
                     uses(phrase)};
        if (model_) own.probability = model_->score(tokens_of(own.words), true);
        for (const Use& use : own.uses) {
            bool leads = std::count(leading.begin(), leading.end(), use.phrase);
            if (leads && use.parent == 0 && use.tree != NONE) own.opening = use.tree;
        }
        return own;
    }

  private:
    static Number tokens_in(std::string_view text) {
        return static_cast<Number>(std::count(text.begin(), text.end(), ' '));
    }

    // The language model's tokens for some words, until the next call.
    const Numbers& tokens_of(const Numbers& words) {
        joined_.clear();
        for (Number word : words)
            joined_.insert(joined_.end(), tokens_[word]->begin(), tokens_[word]->end());
        return joined_;
    }

    List<StepCost> step_costs(LanguageModel* guide, Weights weights) {
        List<StepCost> costs;
        for (const Step& step : network.steps) {
            tick();
            Number size = 0;
            for (Number word : step.words) size += tokens_in(spellings[word]);
            Scored own = guide && size ? guide->phrase(tokens_of(step.words)) : Scored{0, NONE};
            costs.push_back(
                {-(weights.words * size + weights.language_model * own.score), own.after});
        }
        return costs;
    }

    LanguageModel* model_;
    List<const Numbers*> tokens_;
    Numbers joined_;
};

}  // namespace kernel
