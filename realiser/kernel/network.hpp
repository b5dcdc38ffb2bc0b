// A forest rewritten in reading order, with the ranker's scores on it.
//
// The chart fills slots in the order that suits unification. A language model wants them left to
// right, so that each word is scored after the words before it.
#pragma once

#include "forest.hpp"

namespace kernel {

// A selected tree as the search sees it. `label` is NONE where its place cannot change a score.
struct Tree {
    double score = 0;
    Number label = NONE;
    Pairs words;  // a leaf, and one of the words that it may have
};

// Some words, and the node that follows them, if any.
struct Step {
    Numbers words;
    Number rest;
};

// One alternative of a choice. `structural` is its score for a tree or a modifier order.
struct Rule {
    Number step;
    double structural = 0;
    Number tree = NONE, slots = NONE;  // a tree, with its filled slots in reading order
    Number leaf = NONE;                // or the leaf whose word is chosen
};

// A CHOICE says any one of its `rules`, and a LINK the node `first` and then the step `second`.
// A WRAP says the node `second` at the FOOT of `first`, which has words on both sides of that.
// Other auxiliary trees are plain neighbours.
struct Node {
    enum Kind { CHOICE, LINK, WRAP, FOOT } kind;
    Number first = NONE, second = NONE;
    Numbers rules = {};
};

struct Network {
    List<Node> nodes{{Node::FOOT}};
    List<Step> steps;
    List<Rule> rules;
    List<Numbers> slots;
    bool is_cut_short = false;  // some item had more ways to fill its slots than were kept
};

class NetworkBuilder {
  public:
    using Describe = std::function<Tree(Number tree)>;
    using Order = std::function<double(Number inner_label, Number outer_label)>;

    NetworkBuilder(Network& network, const Forest& forest, Describe describe, Order order)
        : network_(network),
          forest_(forest),
          describe_(describe),
          order_(order),
          entries_(forest.items.size()) {}

    // Gives a choice among each list of finished items. An item keeps at most `most_paths` paths.
    Numbers add(const List<Numbers>& goals, std::size_t most_paths) {
        Numbers all, nodes;
        for (const Numbers& each : goals) all.insert(all.end(), each.begin(), each.end());
        for (Number item : forest_.items_under(all)) {
            add_paths(item, most_paths);
            if (forest_.state_of(item).wants.empty()) add_rules(item);
        }
        for (const Numbers& each : goals) nodes.push_back(union_of(fillers_.number(each), NONE));
        return nodes;
    }

  private:
    static constexpr Number FOOT_NODE = 0;

    // Where an auxiliary item may have words.
    enum Side { NEITHER, LEFT, RIGHT, BOTH };

    // A bare tree, or an earlier path with what may fill one more slot: NONE for a site left alone.
    struct Path {
        Number group, earlier, fillers;
    };

    // What is known of an item: its paths and, if it is finished, a choice for each label.
    struct Entry {
        Number first_path = 0, end_path = 0;
        Side side = NEITHER;
        Pairs choices;
    };

    // What a path says at a node. What a wrapping tree encloses stands between OPEN and CLOSE.
    struct Element {
        enum Kind { WORD, SLOT, FOOT, OPEN, CLOSE } kind;
        Number node, fillers;
    };

    // An item's edges, with the fillers of one host and one side together.
    Pairs grouped_edges(Number item) {
        Pairs found;
        List<std::pair<Number, Numbers>> groups;
        for (auto [host, filler] : forest_.items[item].edges) {
            if (filler == NONE) {
                found.emplace_back(host, NONE);
                continue;
            }
            auto make = [&, host = host] { return append(groups, {host, {}}); };
            Number at = edge_index_.get(pair_key(item, 4 * host + entries_[filler].side), make);
            groups[at].second.push_back(filler);
        }
        for (const auto& [host, fillers] : groups)
            found.emplace_back(host, fillers_.number(fillers));
        return found;
    }

    void add_paths(Number item, std::size_t most) {
        const std::size_t first = paths_.size();
        for (Number group : forest_.items[item].groups) paths_.push_back({group, NONE, NONE});
        for (auto [host, fillers] : grouped_edges(item)) {
            for (Number at = entries_[host].first_path; at < entries_[host].end_path; ++at) {
                tick();
                paths_.push_back({paths_[at].group, at, fillers});
            }
            if (paths_.size() - first > most) {
                paths_.resize(first + most);
                network_.is_cut_short = true;
                break;
            }
        }
        entries_[item].first_path = static_cast<Number>(first);
        entries_[item].end_path = count_of(paths_);
    }

    // Puts a path's elements, in reading order, into `elements_`.
    void read(Number path) {
        const Group& group = forest_.groups[paths_[path].group];
        const auto& layout = forest_.states->outlines[group.outline].layout;
        for (auto [mark, node] : layout) {
            if (node >= count_of(filling_)) filling_.resize(node + 1);
            filling_[node] = {NONE, false};
        }
        for (auto slot = group.slots.rbegin(); slot != group.slots.rend(); ++slot) {
            filling_[*slot].first = paths_[path].fillers;
            path = paths_[path].earlier;
        }
        elements_.clear();
        for (auto [mark, node] : layout) {
            auto& [fillers, is_entered] = filling_[node];
            if (mark == Mark::WORD || mark == Mark::FOOT) {
                elements_.push_back(
                    {mark == Mark::WORD ? Element::WORD : Element::FOOT, node, NONE});
            } else if (fillers != NONE) {
                Side side = entries_[fillers_[fillers][0]].side;
                if (side == BOTH) {
                    elements_.push_back(
                        {is_entered ? Element::CLOSE : Element::OPEN, node, fillers});
                } else if (is_entered == (side == RIGHT)) {
                    elements_.push_back({Element::SLOT, node, fillers});
                }
                is_entered = true;
            }
        }
    }

    Side side_of(Number item) {
        if (!forest_.state_of(item).is_auxiliary()) return NEITHER;
        bool is_right = true, is_left = true;
        for (Number path = entries_[item].first_path; path < entries_[item].end_path; ++path) {
            read(path);
            is_right &= elements_.front().kind == Element::FOOT;
            is_left &= elements_.back().kind == Element::FOOT;
        }
        return is_right ? RIGHT : is_left ? LEFT : BOTH;
    }

    void add_rules(Number item) {
        Entry& entry = entries_[item];
        entry.side = side_of(item);
        for (Number path = entry.first_path; path < entry.end_path; ++path) {
            read(path);
            if (entry.side == RIGHT) elements_.erase(elements_.begin());
            if (entry.side == LEFT) elements_.pop_back();
            Number slots = append(network_.slots, {});
            for (auto [kind, node, fillers] : elements_) {
                if (kind == Element::SLOT || kind == Element::OPEN) {
                    network_.slots[slots].push_back(node);
                }
            }
            for (Number number : forest_.groups[paths_[path].group].trees) {
                tick();
                auto describe = [&] { return append(trees_, describe_(number)); };
                Number known = tree_index_.get(number, describe);
                const Tree& tree = trees_[known];
                Number step = chain(number, tree);
                add_rule(choice_of(entry, tree.label), {step, tree.score, number, slots});
            }
        }
    }

    Number choice_of(Entry& entry, Number label) {
        for (auto [known, choice] : entry.choices) {
            if (known == label) return choice;
        }
        return entry.choices.emplace_back(label, append(network_.nodes, {Node::CHOICE})).second;
    }

    void add_rule(Number choice, Rule rule) {
        network_.nodes[choice].rules.push_back(append(network_.rules, rule));
    }

    // A choice among fillers, which stack on a modifier with `inner_label` if that is not NONE.
    Number union_of(Number fillers, Number inner_label) {
        return union_index_.get(pair_key(fillers, inner_label), [&] {
            List<std::pair<Number, double>> members;
            for (Number item : fillers_[fillers]) {
                for (auto [label, choice] : entries_[item].choices) {
                    members.emplace_back(choice, order_score(inner_label, label));
                }
            }
            if (members.size() == 1 && members[0].second == 0) return members[0].first;
            Number node = append(network_.nodes, {Node::CHOICE});
            for (auto [choice, score] : members) add_rule(node, {step_of({}, choice), score});
            return node;
        });
    }

    double order_score(Number inner, Number outer) {
        if (inner == NONE) return 0;
        auto make = [&] { return append(orders_, order_(inner, outer)); };
        Number known = order_index_.get(pair_key(inner, outer), make);
        return orders_[known];
    }

    // The step that says `elements_` with a tree's words.
    // It is built from the right, so that trees which end alike share their search.
    Number chain(Number number, const Tree& tree) {
        Step tail{{}, NONE};
        List<Step> enclosing;
        auto prepend = [&](Number first) {
            bool is_last = tail.words.empty() && tail.rest == NONE;
            tail.rest =
                is_last ? first : pair_of(Node::LINK, first, step_of(tail.words, tail.rest));
            tail.words.clear();
        };
        for (auto at = elements_.rbegin(); at != elements_.rend(); ++at) {
            const Number leaf = at->node, label = at->node == 0 ? tree.label : NONE;
            if (at->kind == Element::WORD) {
                auto is_leaf = [&](const auto& each) { return each.first == leaf; };
                auto word = std::find_if(tree.words.begin(), tree.words.end(), is_leaf);
                if (std::count_if(word, tree.words.end(), is_leaf) == 1) {
                    tail.words.insert(tail.words.begin(), word->second);
                } else {
                    prepend(word_choice(number, leaf, tree));
                }
            } else if (at->kind == Element::CLOSE) {
                enclosing.push_back(std::exchange(tail, {{}, NONE}));
            } else if (at->kind == Element::OPEN) {
                Number inner = node_of(std::exchange(tail, enclosing.back()));
                enclosing.pop_back();
                prepend(pair_of(Node::WRAP, union_of(at->fillers, label), inner));
            } else {
                prepend(at->kind == Element::FOOT ? FOOT_NODE : union_of(at->fillers, label));
            }
        }
        return step_of(tail.words, tail.rest);
    }

    Number word_choice(Number number, Number leaf, const Tree& tree) {
        return word_choice_index_.get(pair_key(number, leaf), [&] {
            Number node = append(network_.nodes, {Node::CHOICE});
            for (auto [at, word] : tree.words) {
                if (at == leaf) add_rule(node, {step_of({word}, NONE), 0, NONE, NONE, leaf});
            }
            return node;
        });
    }

    // A node that says just this step.
    Number node_of(const Step& own) {
        if (own.words.empty() && own.rest != NONE) return own.rest;
        Number step = step_of(own.words, own.rest);
        return bare_index_.get(step, [&] {
            Number node = append(network_.nodes, {Node::CHOICE});
            add_rule(node, {step});
            return node;
        });
    }

    Number pair_of(Node::Kind kind, Number first, Number second) {
        auto make = [&] { return append(network_.nodes, {kind, first, second}); };
        return (kind == Node::LINK ? link_index_ : wrap_index_).get(pair_key(first, second), make);
    }

    Number step_of(const Numbers& words, Number rest) {
        auto& steps = network_.steps;
        auto is_it = [&](Number at) { return steps[at].rest == rest && steps[at].words == words; };
        auto make = [&] { return append(steps, {words, rest}); };
        return step_index_.get(hash_of(words, static_cast<Key>(rest)), is_it, make);
    }

    Network& network_;
    const Forest& forest_;
    Describe describe_;
    Order order_;
    List<Entry> entries_;
    List<Path> paths_;
    Lists fillers_;
    List<Tree> trees_;
    List<double> orders_;
    Index edge_index_, tree_index_, order_index_, union_index_, word_choice_index_, bare_index_,
        link_index_, wrap_index_, step_index_;
    // Of the path being read: by node, its fillers and whether its left edge is past.
    List<std::pair<Number, bool>> filling_;
    List<Element> elements_;
};

}  // namespace kernel
