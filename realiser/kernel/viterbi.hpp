// The cheapest way through each node of a network, from one language model state to another.
#pragma once

#include "language_model.hpp"
#include "network.hpp"

namespace kernel {

// What a step's words cost, apart from what comes before them. Costs are scores negated.
struct StepCost {
    double cost;
    Number boundary;  // NONE if there is no word, or no model
};

// Finds the cheapest cost to each language model state after a node.
// It is exact, except that a visit keeps only `width` states, within `margin` of its best.
//
// A *context* is the number of a boundary; NONE after the sentence's end, or with no model; or
// less than that for a split.
class Viterbi {
  public:
    // A visit with the context after it, and the least cost of that.
    struct End {
        Number visit, after;
        double cost;
    };

    // One way into a visit: the ends of its first parts, and its own cost.
    // The visit `rest` follows, or else it ends in the context `after`.
    struct Arc {
        double cost;
        Number rule;
        std::array<Number, 2> parts;
        Number rest, after;
    };

    // A node, the context before it, and whether the sentence ends with it.
    struct Visit {
        Number node, before;
        bool is_final;
        enum { NEW, OPEN, SOLVED } stage = NEW;
        Number first_arc = 0, end_arc = 0, first_kept = 0, end_kept = 0;
    };

    List<Visit> visits;
    List<Arc> arcs;
    List<End> ends;

    Viterbi(const Network& network, List<StepCost> costs, LanguageModel* model, double weight,
            double margin, std::size_t width)
        : network_(network),
          costs_(std::move(costs)),
          model_(model),
          weight_(weight),
          margin_(margin),
          width_(width) {}

    // The end of the sentences that a node says. The stack is its own, as forests may be deep.
    Number solve(Number node) {
        const Number goal = needed(node, model_ ? LanguageModel::OPENING : NONE, true);
        while (!pending_.empty()) {
            tick();
            const Number visit = pending_.back();
            const std::size_t depth = pending_.size();
            if (visits[visit].stage == Visit::NEW) open(visit);
            if (pending_.size() > depth) continue;
            if (visits[visit].stage == Visit::OPEN) close(visit);
            pending_.pop_back();
        }
        return end_of(goal, NONE);
    }

    // NONE if the visit cannot end so, or that was pruned.
    Number end_of(Number visit, Number after) const {
        Number end = end_index_.find(pair_key(visit, after));
        return end == Index::ABSENT || ends[end].cost == PRUNED ? NONE : end;
    }

  private:
    static constexpr double PRUNED = std::numeric_limits<double>::infinity();

    // The context inside a wrapping auxiliary tree, to the right of its foot. The words at the foot
    // are not known yet, so it keeps the context before the foot, and the boundary after it.
    struct Split {
        Number left, right;
    };

    // A visit, which is put on the stack unless it is solved.
    Number needed(Number node, Number before, bool is_final) {
        auto make = [&] { return append(visits, {node, before, is_final}); };
        Number visit = visit_index_.get(pair_key(2 * node + is_final, before), make);
        if (visits[visit].stage != Visit::SOLVED) pending_.push_back(visit);
        return visit;
    }

    template <class Act>
    void for_ends(Number visit, Act act) {
        for (Number at = visits[visit].first_kept; at < visits[visit].end_kept; ++at)
            act(kept_[at]);
    }

    // Finds a visit's arcs, unless it must wait for its first parts.
    void open(Number at) {
        const Visit visit = visits[at];
        const Node& node = network_.nodes[visit.node];
        const std::size_t depth = pending_.size();
        const Number first = node.first == NONE ? NONE : needed(node.first, visit.before, false);
        auto inner = [&](Number outer) {
            Number after = ends[outer].after;
            return needed(node.second, after < NONE ? split_at(after).left : NONE, false);
        };
        if (node.kind == Node::WRAP) for_ends(first, inner);
        if (pending_.size() > depth) return;

        visits[at].first_arc = count_of(arcs);
        auto follow = [&](Arc arc, Number step) {
            arcs.push_back(followed(arc, step, visit.is_final));
        };
        for (Number rule : node.rules) {
            const Rule& own = network_.rules[rule];
            follow({-own.structural, rule, {NONE, NONE}, NONE, visit.before}, own.step);
        }
        if (node.kind == Node::LINK) {
            for_ends(first, [&](Number end) {
                follow({0, NONE, {end, NONE}, NONE, ends[end].after}, node.second);
            });
        } else if (node.kind == Node::WRAP) {
            for_ends(first, [&](Number outer) {
                for_ends(inner(outer), [&](Number end) {
                    Arc arc{0, NONE, {outer, end}, NONE, ends[end].after};
                    if (model_) join(arc, split_at(ends[outer].after).right);
                    follow(arc, NONE);
                });
            });
        } else if (node.kind == Node::FOOT) {
            Number after = model_ ? split_of(visit.before, LanguageModel::EMPTY) : NONE;
            follow({0, NONE, {NONE, NONE}, NONE, after}, NONE);
        }
        visits[at].end_arc = count_of(arcs);
        visits[at].stage = Visit::OPEN;
    }

    Arc followed(Arc arc, Number step, bool is_final) {
        if (step != NONE) {
            arc.cost += costs_[step].cost;
            if (costs_[step].boundary != NONE) join(arc, costs_[step].boundary);
            Number rest = network_.steps[step].rest;
            if (rest != NONE) arc.rest = needed(rest, arc.after, is_final);
        }
        if (is_final && arc.rest == NONE) {
            if (arc.after > NONE) arc.cost -= weight_ * model_->end(arc.after);
            arc.after = NONE;
        }
        return arc;
    }

    // Finds a visit's ends, once the visits that its arcs lead to are solved.
    void close(Number visit) {
        const Number first = count_of(kept_);
        auto reach = [&](Number after, double cost) {
            Number end = end_index_.get(pair_key(visit, after), [&] {
                return kept_.emplace_back(append(ends, {visit, after, cost}));
            });
            ends[end].cost = std::min(ends[end].cost, cost);
        };
        for (Number at = visits[visit].first_arc; at < visits[visit].end_arc; ++at) {
            const Arc& arc = arcs[at];
            double cost = arc.cost;
            for (Number part : arc.parts) cost += part == NONE ? 0 : ends[part].cost;
            if (arc.rest == NONE) {
                reach(arc.after, cost);
            } else {
                for_ends(arc.rest,
                         [&](Number end) { reach(ends[end].after, cost + ends[end].cost); });
            }
        }
        prune(first);
        visits[visit].first_kept = first;
        visits[visit].end_kept = count_of(kept_);
        visits[visit].stage = Visit::SOLVED;
    }

    void prune(Number first) {
        if (count_of(kept_) - first < 2) return;
        auto is_cheaper = [&](Number one, Number other) {
            return ends[one].cost < ends[other].cost;
        };
        const auto start = kept_.begin() + first;
        const double cutoff =
            ends[*std::min_element(start, kept_.end(), is_cheaper)].cost + margin_;
        auto stop = start;
        for (auto end = start; end != kept_.end(); ++end) {
            if (ends[*end].cost <= cutoff) std::iter_swap(stop++, end);
        }
        if (static_cast<std::size_t>(stop - start) > width_) {
            std::stable_sort(start, stop, is_cheaper);
            stop = start + width_;
        }
        for (auto end = stop; end != kept_.end(); ++end) ends[*end].cost = PRUNED;
        kept_.erase(stop, kept_.end());
    }

    // Goes on from where the arc has come to, through words with this boundary.
    void join(Arc& arc, Number words) {
        const bool is_split = arc.after < NONE;
        Scored joined = model_->join(is_split ? split_at(arc.after).right : arc.after, words);
        arc.cost -= weight_ * joined.score;
        arc.after = is_split ? split_of(split_at(arc.after).left, joined.after) : joined.after;
    }

    Split split_at(Number context) const { return splits_.at(NONE - 1 - context); }

    Number split_of(Number left, Number right) {
        auto make = [&] { return NONE - 1 - append(splits_, {left, right}); };
        return split_index_.get(pair_key(left, right), make);
    }

    const Network& network_;
    const List<StepCost> costs_;
    LanguageModel* model_;
    const double weight_, margin_;
    const std::size_t width_;
    Numbers pending_, kept_;
    List<Split> splits_;
    Index visit_index_, end_index_, split_index_;
};

}  // namespace kernel
