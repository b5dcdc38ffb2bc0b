// The kernel as a Python module. `compiled.pyi` says what each function does.
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "chart.hpp"
#include "neighbours.hpp"
#include "search.hpp"

namespace py = pybind11;

namespace kernel {

void* allocate(std::size_t bytes) {
    void* block = PyMem_Malloc(bytes);
    return block ? block : throw std::bad_alloc();
}

void release(void* block) { PyMem_Free(block); }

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
py::array_t<Element> array_of(const List<Element>& elements) {
    return py::array_t<Element>(static_cast<py::ssize_t>(elements.size()), elements.data());
}

template <class Element>
py::tuple tuple_of(std::size_t size, Element element) {
    py::tuple found(size);
    for (std::size_t at = 0; at < size; ++at)
        PyTuple_SET_ITEM(found.ptr(), at, py::object(element(at)).release().ptr());
    return found;
}

// The words of one search, by their numbers.
class Words {
  public:
    Words(Search& search, std::string empty) : search_(search), empty_(std::move(empty)) {}

    Tree tree_of(const py::object& description) {
        auto [score, label, leaves] = description.cast<std::tuple<double, Number, py::dict>>();
        Tree tree{score, label, {}};
        for (auto [leaf, choice] : leaves) {
            for (py::handle word : choice.cast<py::tuple>())
                tree.words.emplace_back(leaf.cast<Number>(), number_of(word));
        }
        return tree;
    }

    py::tuple told(const Sentence& own) const {
        py::tuple words = tuple_of(own.words.size(), [&](auto at) { return all_[own.words[at]]; });
        py::tuple uses = tuple_of(3 * own.uses.size(), [&](auto at) -> py::object {
            const auto [tree, parent, node, phrase, word] = own.uses[at / 3];
            if (at % 3 == 0 && tree == NONE) return all_[word];
            return py::int_(at % 3 == 0 ? tree : at % 3 == 1 ? parent : node);
        });
        return py::make_tuple(decoded(own.text), words, uses, own.opening, own.structural,
                              own.tokens, own.probability);
    }

  private:
    Number number_of(py::handle word) {
        if (PyObject* known = PyDict_GetItem(numbers_.ptr(), word.ptr()))
            return py::cast<Number>(known);
        std::string spelling;
        for (py::handle token : owned(PyUnicode_Split(word.ptr(), nullptr, -1)))
            (spelling += encoded(token)) += ' ';
        numbers_[word] = append(all_, py::reinterpret_borrow<py::object>(word));
        return search_.add_word(spelling.empty() ? empty_ : spelling);
    }

    Search& search_;
    std::string empty_;
    py::dict numbers_;
    List<py::object> all_;
};

py::object search(const Forest& forest, const List<Numbers>& goals, const py::function& describe,
                  const py::function& order, LanguageModel* model,
                  std::pair<double, double> weights, std::size_t count, double margin,
                  std::size_t width, std::size_t most_paths, std::optional<std::size_t> budget,
                  const std::string& empty_word) {
    Search search(model);
    Words words(search, empty_word);
    const Numbers nodes =
        NetworkBuilder(
            search.network, forest, [&](Number tree) { return words.tree_of(describe(tree)); },
            [&](Number inner, Number outer) { return order(inner, outer).cast<double>(); })
            .add(goals, most_paths);
    if (budget && search.network.is_cut_short) return py::none();
    const auto found = search.best(nodes, {weights.first, weights.second},
                                   {count, margin, width, budget.value_or(SIZE_MAX)});
    if (!found) return py::none();
    return tuple_of(found->size(), [&](auto goal) {
        const Numbers& own = (*found)[goal];
        return tuple_of(own.size(), [&](auto at) { return words.told(search.sentence(own[at])); });
    });
}

void bind_chart(py::module_& module) {
    py::class_<States, std::shared_ptr<States>>(module, "States")
        .def(py::init())
        .def("__len__", &States::size)
        .def("add_domain", [](States& self, const Numbers& all) { return self.domains.add(all); })
        .def("add_outline", [](States& self, List<Structure> all, Numbers cells, const Pairs& marks,
                               Number foot, const Numbers& substitutions, const Numbers& sites) {
            for (Structure& each : all) {
                for (auto& [attribute, term] : each) term = term < 0 ? append(cells, ~term) : term;
                std::sort(each.begin(), each.end());
            }
            List<std::pair<Mark, Number>> layout;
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
            py::set found;
            for (Number item : self.items_under(items)) {
                for (Number group : self.items[item].groups)
                    found |= py::set(py::cast(self.groups[group].trees));
            }
            return found;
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

    module.def("search", &search);
}

void bind_reranking(py::module_& module) {
    py::class_<NgramReader, std::shared_ptr<NgramReader>>(module, "NgramReader")
        .def(py::init([](const py::function& tokenise) {
            return NgramReader{[tokenise](std::string_view word) {
                List<Token> tokens;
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
                Ngrams ngrams(std::move(reader), roles);
                for (py::handle each : texts) ngrams.add(encoded(each));
                return ngrams;
            }))
        .def("columns",
             [](const Ngrams& self) {
                 std::array<List<Key>, 2> codes;
                 for (int row : {0, 1}) {
                     for (auto own : self.distinct) codes[row].push_back(self.codes[row][own[row]]);
                 }
                 return py::make_tuple(array_of(codes[0]), array_of(codes[1]),
                                       array_of(self.lengths), array_of(self.names),
                                       array_of(self.repeats), array_of(self.cells),
                                       array_of(self.ngram));
             })
        .def("fluency", [](const Ngrams& self, LanguageModel& model) {
            return array_of(self.fluency(model));
        });

    py::class_<Shares, std::shared_ptr<Shares>>(module, "Shares").def(py::init<const Ngrams&>());

    py::class_<Neighbours>(module, "NeighbourIndex")
        .def(py::init<const List<Numbers>&, bool, std::size_t>())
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
