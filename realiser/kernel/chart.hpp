// The packed chart: combines selected trees bottom up into a forest of derivations.
#pragma once

#include "forest.hpp"
#include "reachability.hpp"

namespace kernel {

// What a chart is to build. `realiser.chart.deduction.build_forest` explains the options.
struct Task {
    Numbers outlines;  // of each tree
    List<Bits> claims;
    Bits required;
    Number root;  // an outline whose root a sentence must unify with; NONE if nothing can
    std::int64_t budget;
    bool keeps_fragments;
    Number width;
};

class Chart {
  public:
    static Forest build(std::shared_ptr<States> states, const Task& task) {
        Forest forest{std::move(states), grouped(task), {}, {}};
        Chart chart(forest, task);
        chart.start();
        chart.run();
        std::sort(chart.sentences_.begin(), chart.sentences_.end());
        for (auto [cell, item] : chart.sentences_) forest.sentences.push_back(item);
        return forest;
    }

  private:
    // The items of one state, and the states that it combines with.
    struct Cell {
        Number state;
        Number group;  // any that leads here: a slot that cannot take it cannot take this state
        bool is_host, is_at_site;
        Bits next_fillers, open_to;
        Numbers done, by_size;
        Pairs partners;  // a cell, and where combinations go
        Number skipped = NONE;
    };

    // Claims that a cell was offered. Their item is NONE if a filter has refused them.
    struct Offer {
        Number cell;
        Bits claims;
        Number item;
    };

    Chart(Forest& forest, const Task& task)
        : forest_(forest),
          states_(*forest.states),
          task_(task),
          no_groups_(count_of(forest.groups)),
          attachments_(states_, count_of(forest.groups)) {}

    static List<Group> grouped(const Task& task) {
        List<Group> groups;
        Index index;
        for (Number tree = 0; tree < count_of(task.outlines); ++tree) {
            Group own{task.outlines[tree], task.claims[tree], {}, {}};
            auto is_it = [&](Number at) {
                return groups[at].outline == own.outline && groups[at].claims == own.claims;
            };
            auto make = [&] { return append(groups, own); };
            Number group = index.get(own.claims.hash(own.outline), is_it, make);
            groups[group].trees.push_back(tree);
        }
        return groups;
    }

    // For each group, those that no derivation can use with it, as they share a claim.
    List<Bits> overlaps() const {
        const auto& groups = forest_.groups;
        List<Bits> claiming(64 * task_.required.width(), no_groups_);
        List<Bits> found(groups.size(), no_groups_);
        for (Number at = 0; at < count_of(groups); ++at) {
            groups[at].claims.for_each([&](Number claim) { claiming[claim].add(at); });
        }
        for (Number at = 0; at < count_of(groups); ++at) {
            groups[at].claims.for_each([&](Number claim) { found[at] |= claiming[claim]; });
        }
        return found;
    }

    // The state of the bare tree, or NONE if it cannot be finished.
    // Sites where nothing selected could adjoin are closed here, and cost the chart nothing.
    Number bare_state(Group& group, const Bits& overlapping) {
        const Outline& outline = states_.outlines[group.outline];
        // Substitution nodes are filled first, since they can fail, and the root last.
        for (auto [node, demand] : outline.substitutions) {
            if (attachments_.fillers(demand).is_within(overlapping)) return NONE;
            group.slots.push_back(node);
        }
        for (auto [node, demand] : outline.sites) {
            if (!attachments_.fillers(demand).is_within(overlapping)) group.slots.push_back(node);
        }
        return states_.bare(group.outline, group.slots);
    }

    // Admits the bare trees that some sentence might hold.
    void start() {
        auto& groups = forest_.groups;
        for (Number at = 0; at < count_of(groups); ++at) {
            attachments_.add(at, states_.demands[states_.outlines.at(groups[at].outline).root]);
        }
        const List<Bits> overlapping = overlaps();
        Numbers cells;
        Bits unusable = no_groups_, reached = no_groups_;
        for (Number at = 0; at < count_of(groups); ++at) {
            tick();
            Number state = bare_state(groups[at], overlapping[at]);
            cells.push_back(state == NONE ? NONE : cell_of(state, at));
            if (state == NONE) unusable.add(at);
        }
        for (Number at = 0; at < count_of(groups); ++at) {
            Bits children = cells[at] == NONE ? no_groups_ : cells_[cells[at]].open_to;
            reachability_.children.push_back((children -= unusable) -= overlapping[at]);
            reachability_.claims.push_back(groups[at].claims);
        }
        reachability_.roots = task_.root == NONE
                                  ? no_groups_
                                  : attachments_.fillers(states_.outlines.at(task_.root).root);
        reachability_.roots -= unusable;
        reachability_.required = task_.required;
        reachability_.reach(reachability_.roots, no_groups_, [&](Number group) {
            reached.add(group);
            return false;
        });
        reached.for_each([&](Number at) {
            const Bits& claims = groups[at].claims;
            auto make = [&] { return admit(cells[at], claims, overlapping[at], true); };
            Number item = item_of(cells[at], claims, make);
            if (item != NONE) forest_.items[item].groups.push_back(at);
        });
    }

    void run() {
        while (!agenda_.empty() && !forest_.is_exhausted) {
            auto [rank, size, item, at] = agenda_.top();
            agenda_.pop();
            Cell& cell = cells_[at];
            if (cell.done.empty()) connect(at);
            cell.done.push_back(item);
            if (cell.skipped != NONE) add(cell.skipped, {item, NONE});
            for (auto [partner, target] : cell.partners) {
                for (Number other : cells_[partner].done) {
                    tick();
                    if (forest_.items[item].claims.meets(forest_.items[other].claims)) continue;
                    add(target, cell.is_host ? Edge{item, other} : Edge{other, item});
                }
            }
        }
    }

    Number cell_of(Number state, Number group) {
        return cell_index_.get(state, [&] {
            Cell cell{state, group, false, false, no_groups_, no_groups_, {}, {}, {}};
            const Numbers& wants = states_.states.at(state).wants;
            for (Number demand : wants) cell.open_to |= attachments_.fillers(demand);
            cell.is_host = !wants.empty();
            if (cell.is_host) {
                cell.is_at_site = states_.demands[wants.back()].bottom.has_value();
                cell.next_fillers = attachments_.fillers(wants.back());
            }
            return append(cells_, std::move(cell));
        });
    }

    // Pairs a state, when its first item comes up, with those that came before it.
    void connect(Number at) {
        Cell& cell = cells_[at];
        auto pair = [&](Number host, Number filler) {
            Number filled = states_.step(cells_[host].state, cells_[filler].state);
            if (filled == NONE) return;
            Number target = cell_of(filled, cells_[host].group);
            cells_[host].partners.emplace_back(filler, target);
            cells_[filler].partners.emplace_back(host, target);
        };
        if (!cell.is_host) {
            finished_.emplace_back(at, cell.group);
            for (Number host : waiting_) {
                if (cells_[host].next_fillers.has(cell.group)) pair(host, at);
            }
            return;
        }
        waiting_.push_back(at);
        Number skipped = cell.is_at_site ? states_.step(cell.state, NONE) : NONE;
        if (skipped != NONE) cell.skipped = cell_of(skipped, cell.group);
        for (auto [filler, group] : finished_) {
            if (cell.next_fillers.has(group)) pair(at, filler);
        }
    }

    void add(Number cell, Edge edge) {
        joined_ = forest_.items[edge.host].claims;
        if (edge.filler != NONE) joined_ |= forest_.items[edge.filler].claims;
        Number item = item_of(cell, joined_, [&] {
            Bits overlapping = overlapping_[edge.host];
            if (edge.filler != NONE) overlapping |= overlapping_[edge.filler];
            return admit(cell, joined_, overlapping, false);
        });
        if (item != NONE) forest_.items[item].edges.push_back(edge);
    }

    template <class Admit>
    Number item_of(Number cell, const Bits& claims, Admit admitted) {
        auto is_it = [&](Number at) {
            return offers_[at].cell == cell && offers_[at].claims == claims;
        };
        auto make = [&] { return append(offers_, {cell, claims, admitted()}); };
        Number offer = offer_index_.get(claims.hash(cell), is_it, make);
        return offers_[offer].item;
    }

    // A new item, or NONE if a filter or the budget refuses it.
    Number admit(Number at, const Bits& claims, const Bits& overlapping, bool is_bare) {
        Cell& cell = cells_[at];
        if (cell.is_host && !cell.is_at_site && cell.next_fillers.is_within(overlapping))
            return NONE;
        if (!task_.keeps_fragments &&
            !reachability_.can_complete(claims, overlapping, cell.open_to)) {
            return NONE;
        }
        Number size = claims.size();
        if (count_of(cell.by_size) <= size) cell.by_size.resize(size + 1);
        // A single tree is never refused, or some literal might be left with none.
        const auto& single = reachability_.claims;
        if (task_.width && cell.by_size[size] >= task_.width &&
            std::find(single.begin(), single.end(), claims) == single.end()) {
            forest_.is_narrowed = true;
            return NONE;
        }
        if (count_of(forest_.items) >= task_.budget) {
            forest_.is_exhausted = true;
            return NONE;
        }
        Number item = append(forest_.items, {cell.state, claims, {}, {}});
        overlapping_.push_back(overlapping);
        if (!cell.is_host && states_.fits(cell.state, task_.root))
            sentences_.emplace_back(at, item);
        // Bare trees go first, then the first item of every state and size, then the second of
        // each, and so on. So large results come early, and a chart that is cut short has some.
        Number rank = ++cell.by_size[size];
        agenda_.emplace(is_bare ? 0 : rank, -size, item, at);
        return item;
    }

    using Turn = std::tuple<Number, Number, Number, Number>;

    Forest& forest_;
    States& states_;
    const Task& task_;
    const Bits no_groups_;
    AttachmentIndex attachments_;
    Reachability reachability_;
    std::deque<Cell> cells_;
    List<Offer> offers_;
    Index cell_index_, offer_index_;
    Numbers waiting_;
    Pairs finished_, sentences_;  // cells, each with its group or with an item
    List<Bits> overlapping_;      // for each item, the groups that share a claim with it
    std::priority_queue<Turn, List<Turn>, std::greater<>> agenda_;
    Bits joined_;
};

}  // namespace kernel
