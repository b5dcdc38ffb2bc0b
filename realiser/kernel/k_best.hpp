// Distinct phrases in order of cost, made only as they are asked for (Huang and Chiang 2005).
#pragma once

#include "phrases.hpp"
#include "viterbi.hpp"

namespace kernel {

// Reads sentences off solved Viterbi tables, cheapest first.
class KBest {
  public:
    KBest(const Viterbi& viterbi, Phrases& phrases, std::size_t budget)
        : viterbi_(viterbi), phrases_(phrases), budget_(budget) {}

    // The budget bounds the distinct phrases held, sentences and their parts together.
    bool is_over_budget() const { return std::max(distinct_.size(), taken_ / REPEATS) > budget_; }

    // The cheapest `count` phrases of an end. The stack is its own, as forests may be deep.
    Numbers best(Number end, std::size_t count) {
        vertex_of_.resize(viterbi_.ends.size(), NONE);
        is_settled(end, count - 1);
        while (!pending_.empty() && !is_over_budget()) {
            tick();
            auto [own, rank] = pending_.back();
            if (advance(own, rank)) pending_.pop_back();
        }
        const Numbers& found = vertex(end).found;
        return {found.begin(), found.begin() + std::min(count, found.size())};
    }

  private:
    // Costs that differ only by the order of their sums are ties, which the words decide.
    static constexpr double TIE = 1e-9;
    // Other derivations of a phrase take room too, so this many of them count as one phrase.
    static constexpr std::size_t REPEATS = 16;

    // An arc, with an end and the rank of the phrase taken for each of its parts.
    struct Candidate {
        double cost;
        Number arc;
        std::array<Number, 2> parts, ranks;
        Number phrase = NONE;
    };

    // The k-best list of one end. Candidates get their words only when they come near the top.
    struct Vertex {
        List<Candidate> unworded, worded;
        std::optional<Candidate> last;
        Numbers found;
        List<double> costs;
        bool is_spent = false;
    };

    static double rounded(double cost) { return std::nearbyint(cost / TIE) * TIE; }

    static bool is_dearer(const Candidate& one, const Candidate& other) {
        return std::tie(one.cost, one.arc, one.ranks) >
               std::tie(other.cost, other.arc, other.ranks);
    }

    auto is_later() const {
        return [this](const Candidate& one, const Candidate& other) {
            double own = rounded(one.cost), others = rounded(other.cost);
            if (own != others) return own > others;
            return std::tuple(phrases_.text(one.phrase), one.arc, one.ranks) >
                   std::tuple(phrases_.text(other.phrase), other.arc, other.ranks);
        };
    }

    Vertex& vertex(Number end) {
        if (vertex_of_[end] != NONE) return vertices_[vertex_of_[end]];
        Vertex& made = vertices_[vertex_of_[end] = append(vertices_, {})];
        const Number after = viterbi_.ends[end].after;
        const Viterbi::Visit& visit = viterbi_.visits[viterbi_.ends[end].visit];
        for (Number at = visit.first_arc; at < visit.end_arc; ++at) {
            const Viterbi::Arc& arc = viterbi_.arcs[at];
            Number rest = arc.rest == NONE ? NONE : viterbi_.end_of(arc.rest, after);
            if (arc.rest == NONE ? arc.after != after : rest == NONE) continue;
            Candidate first{arc.cost, at, arc.parts, {0, 0}};
            if (rest != NONE) first.parts[first.parts[0] != NONE] = rest;
            for (Number part : first.parts)
                first.cost += part == NONE ? 0 : viterbi_.ends[part].cost;
            made.unworded.push_back(first);
        }
        std::make_heap(made.unworded.begin(), made.unworded.end(), is_dearer);
        return made;
    }

    // Whether the end has a phrase of this rank, or never will. Otherwise that goes on the stack.
    bool is_settled(Number end, std::size_t rank) {
        if (end == NONE || rank < vertex(end).found.size() || vertex(end).is_spent) return true;
        pending_.emplace_back(end, rank);
        return false;
    }

    // Lengthens an end's list as far as `rank`. False if it must wait for a part's list.
    bool advance(Number end, std::size_t rank) {
        Vertex& own = vertex(end);
        while (own.found.size() <= rank && !own.is_spent && !is_over_budget()) {
            tick();
            if (own.last && !add_successors(own)) return false;
            if (!word_the_nearest(end, own)) return false;
            own.is_spent = own.worded.empty();
            if (own.is_spent) break;
            std::pop_heap(own.worded.begin(), own.worded.end(), is_later());
            own.last = own.worded.back();
            own.worded.pop_back();
            if (is_new(end, own.found, own.last->phrase)) {
                own.found.push_back(own.last->phrase);
                own.costs.push_back(own.last->cost);
            }
        }
        return true;
    }

    bool is_new(Number end, const Numbers& found, Number phrase) {
        const std::string_view text = phrases_.text(phrase);
        auto is_it = [&](Number at) {
            return at < count_of(found) && phrases_.text(found[at]) == text;
        };
        const Key hash = mixed(std::hash<std::string_view>{}(text), end);
        ++taken_;
        return distinct_.get(hash, is_it, [&] { return count_of(found); }) == count_of(found);
    }

    bool word_the_nearest(Number end, Vertex& own) {
        while (!own.unworded.empty()) {
            Candidate next = own.unworded.front();
            if (!own.worded.empty() && next.cost > rounded(own.worded.front().cost) + TIE) break;
            std::array<Number, 2> parts{NONE, NONE};
            for (int place : {0, 1}) {
                if (!is_settled(next.parts[place], next.ranks[place])) return false;
                if (next.parts[place] != NONE)
                    parts[place] = vertex(next.parts[place]).found[next.ranks[place]];
            }
            std::pop_heap(own.unworded.begin(), own.unworded.end(), is_dearer);
            own.unworded.pop_back();
            Number node = viterbi_.visits[viterbi_.ends[end].visit].node;
            next.phrase = phrases_.compose(node, viterbi_.arcs[next.arc].rule, parts);
            own.worded.push_back(next);
            std::push_heap(own.worded.begin(), own.worded.end(), is_later());
        }
        return true;
    }

    bool add_successors(Vertex& own) {
        const Candidate last = *own.last;
        // The first part advances only while the second is at its best, so none comes twice.
        const int lowest = last.ranks[1] > 0;
        for (int place = lowest; place < 2; ++place) {
            if (!is_settled(last.parts[place], last.ranks[place] + 1)) return false;
        }
        for (int place = lowest; place < 2; ++place) {
            Candidate next{viterbi_.arcs[last.arc].cost, last.arc, last.parts, last.ranks};
            Number part = next.parts[place];
            if (part == NONE || ++next.ranks[place] >= count_of(vertex(part).found)) continue;
            for (int each : {0, 1}) {
                if (next.parts[each] != NONE)
                    next.cost += vertex(next.parts[each]).costs[next.ranks[each]];
            }
            own.unworded.push_back(next);
            std::push_heap(own.unworded.begin(), own.unworded.end(), is_dearer);
        }
        own.last.reset();
        return true;
    }

    const Viterbi& viterbi_;
    Phrases& phrases_;
    Numbers vertex_of_;
    std::deque<Vertex> vertices_;
    List<std::pair<Number, std::size_t>> pending_;
    Index distinct_;
    std::size_t budget_, taken_ = 0;
};

}  // namespace kernel
