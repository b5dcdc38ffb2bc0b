// States: all that matters, syntactically, about a partly built tree.
//
// A tree's slots (substitution nodes and adjunction sites) are filled in a fixed order, each by a
// finished derivation. What is filled is forgotten, so derivations of different trees meet in one
// state, and each unification is done once for a pair of states, whichever chart they are in.
#pragma once

#include "unification.hpp"

namespace kernel {

// The constants that a slot asks for, or a tree offers. Only a site or a foot gives a `bottom`.
struct Demand {
    Pairs top;
    std::optional<Pairs> bottom;

    bool operator<(const Demand& other) const {
        return std::tie(top, bottom) < std::tie(other.top, other.bottom);
    }
};

// `holes` are the foot and the open slots, from left to right. Slots count from 1, and the highest
// is filled next. A site has a hole at each edge. `features` has the root's top and the foot, then
// each slot's top and bottom. While the root is a site it is slot 1, and the first is empty.
struct State {
    static constexpr Number FOOT = 0;

    Numbers holes;
    bool is_root_open;
    Structures features;
    Numbers wants = {};  // each slot's demand

    bool is_auxiliary() const { return std::count(holes.begin(), holes.end(), FOOT); }
};

enum class Mark { WORD, SUBSTITUTION, FOOT, SITE_EDGE };

// An anchored tree without its words. `features` has each node's top and bottom.
struct Outline {
    Structures features;
    List<std::pair<Mark, Number>> layout;
    Number foot, root;           // the foot's node, and the root's demand
    Pairs substitutions, sites;  // nodes with their demands, in the order of filling
};

// What charts know of a grammar. Its tables grow while a chart reads them, so nothing may move.
class States {
  public:
    Domains domains;
    std::deque<Demand> demands;
    std::deque<State> states;
    std::deque<Outline> outlines;

    // About how much it holds, in tens of bytes.
    std::size_t size() const { return 4 * steps_.size() + 100 * (states.size() + outlines.size()); }

    Number add_outline(Structures features, List<std::pair<Mark, Number>> layout, Number foot,
                       const Numbers& substitutions, const Numbers& sites) {
        Number root = demand(features, 0, foot == NONE ? NONE : 2 * foot);
        Outline made{{}, std::move(layout), foot, root, {}, {}};
        for (Number at : substitutions)
            made.substitutions.emplace_back(at, demand(features, 2 * at, NONE));
        for (Number at : sites) made.sites.emplace_back(at, demand(features, 2 * at, 2 * at + 1));
        made.features = std::move(features);
        return append(outlines, std::move(made));
    }

    // The state of a tree with nothing attached, whose open `slots` are in the order of filling.
    // NONE if its other sites cannot be closed.
    Number bare(Number number, const Numbers& slots) {
        return bare_.get(pair_key(number, slot_lists_.number(slots)), [&] {
            const Outline& outline = outlines[number];
            List<Structure> own = outline.features.all;
            Store store(domains, outline.features.cells);
            auto slot_of = [&](Number node) -> Number {
                return static_cast<Number>(slots.end() -
                                           std::find(slots.begin(), slots.end(), node));
            };
            for (auto [at, demand] : outline.sites) {
                if (!slot_of(at) && !store.merge(own[2 * at], own[2 * at + 1])) return NONE;
            }
            List<Structure> all(2);
            if (!slot_of(0)) all[0] = own[0];
            if (outline.foot != NONE) all[1] = own[2 * outline.foot];
            for (auto at = slots.rbegin(); at != slots.rend(); ++at)
                all.insert(all.end(), {own[2 * *at], own[2 * *at + 1]});
            Numbers holes;
            for (auto [mark, node] : outline.layout) {
                if (mark == Mark::FOOT || (mark != Mark::WORD && slot_of(node)))
                    holes.push_back(slot_of(node));
            }
            return number_of(holes, slot_of(0), store.canonical(std::move(all)));
        });
    }

    // Substitutes or adjoins a finished derivation at the next slot, or closes it with NONE.
    Number step(Number host, Number filler) {
        return steps_.get(pair_key(host, filler), [&] {
            const State& own = states[host];
            const Number slot = count_of(own.wants);
            Store store(domains, own.features.cells);
            Structure top = own.features.all[2 * slot], bottom = own.features.all[2 * slot + 1];
            if (filler == NONE ? !store.merge(top, bottom) : !takes(store, top, bottom, filler))
                return NONE;
            List<Structure> all(own.features.all.begin(), own.features.all.end() - 2);
            const bool is_root = own.is_root_open && slot == 1;
            if (is_root) all[0] = top;
            Numbers holes = own.holes;
            holes.erase(std::remove(holes.begin(), holes.end(), slot), holes.end());
            return number_of(holes, own.is_root_open && !is_root, store.canonical(std::move(all)));
        });
    }

    // Whether a finished derivation may stand as a sentence under the root of an outline.
    bool fits(Number state, Number outline) {
        return !states[state].is_auxiliary() && fits_.get(pair_key(state, outline), [&] {
            Store store(domains, outlines[outline].features.cells);
            Structure top = outlines[outline].features.all[0], bottom;
            return Number{takes(store, top, bottom, state) && store.canonical({})};
        });
    }

  private:
    bool takes(Store& store, Structure& top, Structure& bottom, Number filler) {
        const auto& [all, cells] = states[filler].features;
        const Number offset = store.append_cells(cells);
        return store.merge(top, all[0], offset) && store.merge(bottom, all[1], offset);
    }

    Number number_of(const Numbers& holes, bool is_root_open, std::optional<Structures> features) {
        if (!features) return NONE;
        Key hash = hash_of(features->cells, hash_of(holes, is_root_open));
        for (const Structure& each : features->all) {
            for (auto [attribute, cell] : each) hash = mixed(hash, pair_key(attribute, cell));
        }
        auto is_it = [&](Number at) {
            const State& own = states[at];
            return std::tie(own.holes, own.is_root_open, own.features.all, own.features.cells) ==
                   std::tie(holes, is_root_open, features->all, features->cells);
        };
        return state_index_.get(hash, is_it, [&] {
            State made{holes, is_root_open, std::move(*features)};
            for (Number slot = 1; 2 * slot < count_of(made.features.all); ++slot) {
                bool is_site = std::count(holes.begin(), holes.end(), slot) == 2;
                made.wants.push_back(
                    demand(made.features, 2 * slot, is_site ? 2 * slot + 1 : NONE));
            }
            return append(states, std::move(made));
        });
    }

    Number demand(const Structures& features, Number top, Number bottom) {
        auto constants = [&](Number at) {
            Pairs found;
            for (auto [attribute, cell] : features.all.at(at)) {
                const Number domain = features.cells.at(cell);
                if (domains.is_constant(domain)) found.emplace_back(attribute, domain);
            }
            return found;
        };
        Demand own{constants(top),
                   bottom == NONE ? std::nullopt : std::optional(constants(bottom))};
        auto [known, is_new] = demand_numbers_.try_emplace(own, count_of(demands));
        if (is_new) demands.push_back(own);
        return known->second;
    }

    Lists slot_lists_;
    std::map<Demand, Number> demand_numbers_;
    Index bare_, steps_, fits_, state_index_;
};

}  // namespace kernel
