// What charts know of a grammar: its states and outlines, by their numbers.
//
// Unification is done in Python, once for each question. The answers are kept here.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>

#include "basics.hpp"

namespace kernel {

// Attributes with their constant values.
using Constants = std::vector<std::pair<Number, Number>>;

// What a slot asks of its filler, or what a tree offers. Only a site or a foot gives a `bottom`.
struct Demand {
    Constants top;
    std::optional<Constants> bottom;
};

// All that matters about a partly built tree. `wants` are its open slots; the last is filled next.
// `values` are those that some attributes may take at that slot or, if there is none, at the root
// and foot. They are sets of bits, in the order of the attributes.
struct State {
    Numbers wants;
    bool is_auxiliary;
    std::vector<std::pair<Number, Key>> values;

    bool clashes_with(const State& other) const {
        auto at = other.values.begin();
        for (auto [attribute, allowed] : values) {
            while (at != other.values.end() && at->first < attribute) ++at;
            if (at != other.values.end() && at->first == attribute && !(at->second & allowed))
                return true;
        }
        return false;
    }
};

enum class Mark { WORD, SUBSTITUTION, FOOT, SITE_EDGE };

// An anchored tree without its words. Its slots are nodes with demands, in the order of filling.
struct Outline {
    Number root;
    std::vector<std::pair<Number, Number>> substitutions, sites;
    std::vector<std::pair<Mark, Number>> layout;
    std::map<Numbers, Number> bare_states;  // by the sites that stay open
};

// The questions that need unification. A state of NONE means failure.
struct Unifier {
    std::function<Number(Number outline, const Numbers& open_sites)> bare;
    std::function<Number(Number host, Number filler)> step;  // NONE leaves a site alone
    std::function<bool(Number state, Number root)> fits;
};

// Answers add to these tables while a chart reads them, so their elements must not move.
class States {
  public:
    std::deque<Demand> demands;
    std::deque<State> states;
    std::deque<Outline> outlines;

    Number bare(Number outline, const Numbers& open_sites, const Unifier& unifier) {
        auto& known = outlines[outline].bare_states;
        if (auto found = known.find(open_sites); found != known.end()) return found->second;
        Number state = unifier.bare(outline, open_sites);
        return known[open_sites] = state;
    }

    Number step(Number host, Number filler, const Unifier& unifier) {
        if (filler != NONE && states[host].clashes_with(states[filler])) return NONE;
        return steps_.get(pair_key(host, filler), [&] { return unifier.step(host, filler); });
    }

    bool fits(Number state, Number root, const Unifier& unifier) {
        return fits_.get(pair_key(state, root), [&] { return Number{unifier.fits(state, root)}; });
    }

  private:
    Index steps_, fits_;
};

}  // namespace kernel
