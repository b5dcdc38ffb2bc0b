// Finds the training examples that are most like an input, and asks which n-grams they have.
#pragma once

#include "ngrams.hpp"

namespace kernel {

// An example's n-grams, each with the share of its texts that have it.
struct Shares {
    std::array<List<std::pair<Key, double>>, 2> rows;  // as written, and delexicalised

    explicit Shares(const Ngrams& ngrams) {
        for (int row : {0, 1}) {
            for (Number at = 0; at < count_of(ngrams.codes[row]); ++at)
                rows[row].emplace_back(ngrams.codes[row][at],
                                       1.0 * ngrams.counts[row][at] / ngrams.texts);
            rows[row].shrink_to_fit();
        }
    }
};

// Likeness is the Jaccard index of two inputs' keys.
class Neighbours {
  public:
    // What is told of an n-gram, in the order of `realiser.ranking.neighbours.CLUES`.
    enum Clue { SHARE_FOR_ONE, ANY_FOR_ONE, SHARE, ANY, NEAREST_WITH_IT, NEAREST, KNOWN, CLUES };
    using Clues = std::array<double, CLUES>;
    using SharesOf = std::function<std::shared_ptr<Shares>(Number example)>;

    // `keys` are each example's distinct keys.
    Neighbours(const List<Numbers>& keys, bool is_delexicalised, std::size_t for_each_key)
        : row_(is_delexicalised), for_each_key_(for_each_key) {
        for (const Numbers& own : keys) {
            Number example = append(sizes_, count_of(own));
            for (Number key : own) {
                if (key >= count_of(having_)) having_.resize(key + 1);
                having_[key].push_back(example);
            }
        }
    }

    // The clues of each n-gram. A key that no example has is NONE. One example may be `left_out`.
    List<Clues> clues(const Numbers& keys, const Ngrams& ngrams, Number left_out,
                      const SharesOf& shares_of) const {
        List<Near> near;
        const List<Numbers> groups = nearest(keys, left_out, near);
        List<Clues> by_code(ngrams.codes[row_].size());
        double total = 0, nearest = 0;
        for (const Near& each : near) {
            total += weight(each.likeness);
            nearest = std::max(nearest, each.likeness);
        }
        for (Near& each : near) {
            const std::shared_ptr<Shares> shares = shares_of(each.example);
            for (auto [code, share] : shares->rows[row_]) {
                Number place = ngrams.places[row_].find(code);
                if (place == Index::ABSENT) continue;
                each.shares.emplace_back(place, share);
                Clues& own = by_code[place];
                own[SHARE] += share * (weight(each.likeness) / total);
                own[ANY] += weight(each.likeness) / total;
                own[NEAREST_WITH_IT] = std::max(own[NEAREST_WITH_IT], each.likeness);
            }
        }
        for (const Numbers& group : groups) add_means(group, near, by_code);
        List<Clues> found;
        for (Ngrams::Places each : ngrams.distinct) {
            Clues& own = found.emplace_back(by_code[each[row_]]);
            own[NEAREST] = nearest;
            own[KNOWN] = groups.empty() ? 0 : 1.0 * count_of(groups) / count_of(keys);
        }
        return found;
    }

  private:
    // A neighbour, with its shares of the n-grams that are asked about.
    struct Near {
        Number example;
        double likeness;
        List<std::pair<Number, double>> shares;
    };

    static double weight(double likeness) { return likeness * likeness * likeness; }

    // For each key that has any, the places in `near` of the nearest examples that have it.
    List<Numbers> nearest(const Numbers& keys, Number left_out, List<Near>& near) const {
        Numbers shared(sizes_.size());
        for (Number key : keys) {
            if (key == NONE) continue;
            for (Number example : having_.at(key)) ++shared[example];
        }
        List<Numbers> groups;
        Index places;
        for (Number key : keys) {
            if (key == NONE) continue;
            List<std::pair<double, Number>> ranked;
            for (Number example : having_[key]) {
                double either = count_of(keys) + sizes_[example] - shared[example];
                if (example != left_out) ranked.emplace_back(-shared[example] / either, example);
            }
            const auto stop = ranked.begin() + std::min(for_each_key_, ranked.size());
            std::partial_sort(ranked.begin(), stop, ranked.end());
            if (!ranked.empty()) groups.emplace_back();
            for (auto at = ranked.begin(); at != stop; ++at) {
                auto make = [&] { return append(near, {at->second, -at->first, {}}); };
                groups.back().push_back(places.get(at->second, make));
            }
        }
        return groups;
    }

    static void add_means(const Numbers& group, const List<Near>& near, List<Clues>& clues) {
        List<std::pair<double, double>> sums(clues.size());
        for (Number member : group) {
            for (auto [place, share] : near[member].shares) {
                auto& [shares, any] = sums[place];
                Clues& own = clues[place];
                own[SHARE_FOR_ONE] =
                    std::max(own[SHARE_FOR_ONE], (shares += share) / count_of(group));
                own[ANY_FOR_ONE] = std::max(own[ANY_FOR_ONE], ++any / count_of(group));
            }
        }
    }

    int row_;
    std::size_t for_each_key_;
    Numbers sizes_;
    List<Numbers> having_;
};

}  // namespace kernel
