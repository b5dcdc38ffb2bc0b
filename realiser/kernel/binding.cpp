// The kernel as a Python module. `compiled.pyi` says what each function does.
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "chart.hpp"
#include "neighbours.hpp"
#include "search.hpp"

namespace py = pybind11;

namespace kernel {

void check_signals() {
    if (PyErr_CheckSignals()) throw py::error_already_set();
}

namespace {

py::object owned(PyObject* made) {
    if (!made) throw py::error_already_set();
    return py::reinterpret_steal<py::object>(made);
}

// UTF-8 sorts as Python's strings do. JSON can give half of a surrogate pair, which must pass.
std::string encoded(py::handle text) {
    if (PyUnicode_Check(text.ptr()) && PyUnicode_IS_ASCII(text.ptr()))
        return text.cast<std::string>();
    return owned(PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogatepass"))
        .cast<std::string>();
}

py::object decoded(std::string_view text) {
    return owned(
        PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "surrogatepass"));
}

std::vector<std::string> all_encoded(const py::sequence& texts) {
    std::vector<std::string> found;
    for (py::handle each : texts) found.push_back(encoded(each));
    return found;
}

Bits bits_of(py::object number, Number bound) {
    Bits bits(bound);
    for (Number at = 0; at < bits.width(); ++at) {
        if (at) number = number >> py::int_(64);
        bits.words()[at] = PyLong_AsUnsignedLongLongMask(number.ptr());
    }
    if (PyErr_Occurred()) throw py::error_already_set();
    return bits;
}

py::object number_of(const Bits& bits) {
    py::object number = py::int_(0);
    for (Number at = bits.width(); at--;)
        number = number << py::int_(64) | py::int_(bits.words()[at]);
    return number;
}

template <class Element>
py::array_t<Element> array_of(const std::vector<Element>& elements) {
    return py::array_t<Element>(static_cast<py::ssize_t>(elements.size()), elements.data());
}

py::tuple tuple_of(std::size_t size, const std::function<py::object(std::size_t)>& element) {
    py::tuple found(size);
    for (std::size_t at = 0; at < size; ++at)
        PyTuple_SET_ITEM(found.ptr(), at, element(at).release().ptr());
    return found;
}

// A search with the words that it has numbers for.
class WordedSearch : public Search {
  public:
    WordedSearch(const Forest& forest, const std::vector<Numbers>& goals,
                 const py::function& describe, const py::function& order, LanguageModel* model,
                 std::size_t most_paths, const std::string& empty_word)
        : Search(model) {
        Numbers all;
        for (const Numbers& each : goals) all.insert(all.end(), each.begin(), each.end());
        py::dict numbers;
        auto tree_of = [&](Number number) {
            auto [score, label, leaves] =
                describe(number).cast<std::tuple<double, Number, py::dict>>();
            Tree tree{score, label, {}};
            tree.words.reserve(leaves.size());
            for (auto [leaf, choice] : leaves) {
                for (py::handle word : choice.cast<py::tuple>())
                    tree.words.emplace_back(leaf.cast<Number>(),
                                            number_of(word, numbers, empty_word));
            }
            return tree;
        };
        auto order_of = [&](Number inner, Number outer) {
            return order(inner, outer).cast<double>();
        };
        NetworkBuilder builder(network, forest, all, tree_of, order_of, most_paths);
        for (const Numbers& each : goals) nodes.push_back(builder.any_of(each));
    }

    py::tuple told(const Numbers& phrases) {
        return tuple_of(phrases.size(), [&](std::size_t rank) {
            const Sentence own = sentence(phrases[rank]);
            py::tuple words =
                tuple_of(own.words.size(), [&](auto at) { return words_[own.words[at]]; });
            py::tuple uses = tuple_of(3 * own.uses.size(), [&](auto at) -> py::object {
                const auto [tree, parent, node, phrase, word] = own.uses[at / 3];
                if (at % 3 == 0 && tree == NONE) return words_[word];
                return py::int_(at % 3 == 0 ? tree : at % 3 == 1 ? parent : node);
            });
            return py::make_tuple(decoded(own.text), words, uses, own.opening, own.structural,
                                  own.tokens, own.probability);
        });
    }

    Numbers nodes;  // one for each list of goals

  private:
    Number number_of(py::handle word, py::dict& numbers, const std::string& empty_word) {
        if (PyObject* known = PyDict_GetItem(numbers.ptr(), word.ptr()))
            return py::cast<Number>(known);
        std::string spelling;
        for (py::handle token : owned(PyUnicode_Split(word.ptr(), nullptr, -1)))
            (spelling += encoded(token)) += ' ';
        numbers[word] = append(words_, py::reinterpret_borrow<py::object>(word));
        return add_word(spelling.empty() ? empty_word : spelling);
    }

    std::vector<py::object> words_;
};

void bind_chart(py::module_& module) {
    py::class_<States, std::shared_ptr<States>>(module, "States")
        .def(py::init())
        .def("__len__", &States::size)
        .def("add_domain", [](States& self, const Numbers& all) { return self.domains.add(all); })
        .def("add_outline",
             [](States& self, std::vector<Structure> all, Numbers cells, const Pairs& marks,
                Number foot, const Numbers& substitutions, const Numbers& sites) {
                 for (Structure& each : all) {
                     for (auto& [attribute, term] : each)
                         term = term < 0 ? append(cells, ~term) : term;
                     std::sort(each.begin(), each.end());
                 }
                 std::vector<std::pair<Mark, Number>> layout;
                 for (auto [mark, node] : marks) layout.emplace_back(static_cast<Mark>(mark), node);
                 return self.add_outline({all, cells}, layout, foot, substitutions, sites);
             });

    py::class_<Forest>(module, "Packed")
        .def(py::init([](std::shared_ptr<States> states, Numbers outlines, const py::list& claims,
                         const py::int_& required, Number bound, Number root, std::int64_t budget,
                         bool keeps_fragments, Number width) {
            Task task{outlines, {}, bits_of(required, bound), root, budget, keeps_fragments, width};
            for (py::handle each : claims)
                task.claims.push_back(bits_of(each.cast<py::int_>(), bound));
            return Chart::build(std::move(states), task);
        }))
        .def_readonly("is_exhausted", &Forest::is_exhausted)
        .def_readonly("is_narrowed", &Forest::is_narrowed)
        .def_property_readonly("size", [](const Forest& self) { return self.items.size(); })
        .def("sentences",
             [](const Forest& self) {
                 py::list found;
                 for (Number item : self.sentences)
                     found.append(py::make_tuple(item, number_of(self.items[item].claims)));
                 return found;
             })
        .def("trees_under", [](const Forest& self, const Numbers& items) {
            Numbers trees;
            for (Number item : self.items_under(items)) {
                for (Number group : self.items[item].groups) {
                    trees.insert(trees.end(), self.groups[group].trees.begin(),
                                 self.groups[group].trees.end());
                }
            }
            return trees;
        });
}

void bind_search(py::module_& module) {
    py::class_<LanguageModel>(module, "Scorer")
        .def(py::init([](Number order, const py::function& spell, const py::function& ask) {
            return LanguageModel(
                order,
                [spell](std::string_view words) { return spell(decoded(words)).cast<Numbers>(); },
                [ask](Number state, Number token) {
                    return ask(state, token).cast<std::tuple<float, Number, Number>>();
                });
        }))
        .def("__len__", &LanguageModel::size)
        .def("score", [](LanguageModel& self, const py::list& words, bool is_sentence) {
            Numbers tokens;
            for (py::handle word : words) {
                for (Number token : self.tokens(encoded(word))) tokens.push_back(token);
            }
            return self.score(tokens, is_sentence);
        });

    py::class_<WordedSearch>(module, "Search")
        .def(py::init<const Forest&, const std::vector<Numbers>&, const py::function&,
                      const py::function&, LanguageModel*, std::size_t, const std::string&>(),
             py::keep_alive<1, 6>())
        .def("best",
             [](WordedSearch& self, double model_weight, double word_weight, std::size_t count,
                double margin, std::size_t width) {
                 auto found =
                     self.best(self.nodes, {model_weight, word_weight}, count, margin, width);
                 return tuple_of(found.size(), [&](auto at) { return self.told(found[at]); });
             })
        .def("every", [](WordedSearch& self, std::int64_t budget) -> py::object {
            Enumeration enumeration(self, budget);
            py::list lists;
            for (Number node : self.nodes) {
                auto found = self.network.is_cut_short ? std::nullopt : enumeration.all(node);
                if (!found) return py::none();
                lists.append(self.told(*found));
            }
            return lists;
        });
}

void bind_reranking(py::module_& module) {
    py::class_<NgramReader, std::shared_ptr<NgramReader>>(module, "NgramReader")
        .def(py::init([](const py::function& tokenise) {
            return NgramReader{[tokenise](std::string_view word) {
                std::vector<Token> tokens;
                for (py::handle each : tokenise(decoded(word))) {
                    auto [text, code, stem] = each.cast<std::tuple<std::string, Key, Key>>();
                    tokens.push_back({text, code, stem});
                }
                return tokens;
            }};
        }))
        .def("__len__", [](const NgramReader& self) { return self.words.size(); });

    py::class_<Ngrams>(module, "Ngrams")
        .def(py::init(
            [](std::shared_ptr<NgramReader> reader, const py::sequence& texts, const Roles& roles) {
                return Ngrams(std::move(reader), all_encoded(texts), roles);
            }))
        .def("uses",
             [](const Ngrams& self) {
                 return py::make_tuple(array_of(self.text), array_of(self.ngram));
             })
        .def("columns",
             [](const Ngrams& self) {
                 Numbers lengths, names, repeats;
                 std::array<std::vector<Key>, 2> codes;
                 for (const Ngram& each : self.distinct) {
                     lengths.push_back(each.length);
                     names.push_back(each.names);
                     repeats.push_back(each.is_repeat);
                     for (int row : {0, 1}) codes[row].push_back(self.codes[row][each.places[row]]);
                 }
                 return py::make_tuple(array_of(codes[0]), array_of(codes[1]), array_of(lengths),
                                       array_of(names), array_of(repeats));
             })
        .def("fluency", [](const Ngrams& self, LanguageModel& model) {
            return array_of(self.fluency(model));
        });

    py::class_<Shares, std::shared_ptr<Shares>>(module, "Shares").def(py::init<const Ngrams&>());

    py::class_<Neighbours>(module, "NeighbourIndex")
        .def(py::init<const std::vector<Numbers>&, bool, std::size_t>())
        .def("clues", [](const Neighbours& self, const Numbers& keys, const Ngrams& ngrams,
                         Number left_out, const py::function& shares_of) {
            const auto clues = self.clues(keys, ngrams, left_out, [&](Number example) {
                return shares_of(example).cast<std::shared_ptr<Shares>>();
            });
            py::array_t<double> table({Number{Neighbours::CLUES}, count_of(clues)});
            auto cells = table.mutable_unchecked<2>();
            for (Number at = 0; at < count_of(clues); ++at) {
                for (Number clue = 0; clue < Neighbours::CLUES; ++clue)
                    cells(clue, at) = clues[at][clue];
            }
            return table;
        });
}

}  // namespace
}  // namespace kernel

PYBIND11_MODULE(compiled, module) {
    kernel::bind_chart(module);
    kernel::bind_search(module);
    kernel::bind_reranking(module);
}
