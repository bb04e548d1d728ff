#include "lab/contender.hpp"

#include "maze/words.hpp"

namespace ratrun {

std::vector<std::string> Contender::heuristics() {
    std::vector<std::string> names = heuristic_names();
    names.insert(names.begin(), "auto");
    return names;
}

SolveOptions Contender::options(const Costs* costs) const {
    SolveOptions options{.algorithm = algorithm,
                         .corners = walker.corners,
                         .body = walker.body,
                         .nearest = walker.nearest,
                         .smooth = walker.smooth};
    if (!about().weighs_ground) return options;
    options.moves = moves;
    options.costs = costs;
    if (ties != "auto" && !about().usual_ties.empty()) options.ties = ties;
    if (!about().has_h()) return options;
    if (heuristic != "auto") options.heuristic = heuristic;
    options.weight = parse_number<double>(weight).value_or(1);
    return options;
}

std::string Contender::tie_break() const {
    const std::string chosen = options(nullptr).ties;
    return chosen.empty() ? std::string(about().usual_ties) : chosen;
}

std::string Contender::heuristic_in_use() const {
    return heuristic != "auto" ? heuristic : moves == 4 ? "manhattan" : "octile";
}

std::vector<Message> Contender::differences() const {
    const SolveOptions used = options(nullptr);
    std::vector<Message> words;
    if (used.moves != 4) words.push_back(say("{} moves", used.moves));
    if (!used.heuristic.empty()) words.push_back(heuristic_title(heuristic));
    if (used.weight != 1) words.push_back(say("H × {}", weight));
    if (!used.ties.empty()) words.push_back(tie_break_title(ties));
    return words;
}

Message heuristic_title(const std::string& name) {
    if (name == "manhattan") return say("Manhattan");
    if (name == "octile") return say("Octile");
    if (name == "euclidean") return say("Euclidean");
    if (name == "chebyshev") return say("Chebyshev");
    return say("Zero");
}

Message tie_break_title(const std::string& name) {
    if (name == "nearest") return say("Lowest H first");
    if (name == "newest") return say("Newest first");
    return say("Oldest first");
}

}  // namespace ratrun
