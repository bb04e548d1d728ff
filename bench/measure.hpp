#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ratrun::bench {

/// Folders of the user's own inputs; a section makes its own where one is empty.
struct Inputs {
    std::string maps;
    std::string routes;
};

using Work = std::function<void()>;

double seconds_once(const Work& work);

/// The quickest of as many runs as fit in about a second, since noise only ever adds time.
double seconds_of(const Work& work);

/// The quickest of five runs each, taken in turn, so that a machine whose speed drifts is fair to
/// all.
std::vector<double> seconds_of_each(const std::vector<Work>& rivals);

struct Cost {
    double seconds;
    double megabytes;  ///< At the peak.
};

/// One run of the `ratrun` command with its output thrown away.
Cost run_command(const std::vector<std::string>& arguments);
double seconds_of_command(const std::vector<std::string>& arguments);

/// A path in a folder that goes when the program ends.
std::string scratch_file(const std::string& name);

/// Sorted; none if the folder's name is empty.
std::vector<std::string> files_in(const std::string& folder, const std::string& extension);

/// Results are Markdown tables, ready for the docs.
void print_heading(const std::vector<std::string>& columns);
void print_row(const std::vector<std::string>& cells);
std::string duration(double seconds);
std::string times(double ratio);
std::string memory(double megabytes);

/// Ends the run if a peer and Ratrun disagree.
void require(bool holds, const std::string& what);

void frames(const Inputs& inputs);
void reading(const Inputs& inputs);
void routes(const Inputs& inputs);
void printing(const Inputs& inputs);
void json(const Inputs& inputs);
void lab(const Inputs& inputs);
void solving(const Inputs& inputs);
void paths(const Inputs& inputs);
void changes(const Inputs& inputs);
void ground(const Inputs& inputs);
void one_query(const Inputs& inputs);
void generating(const Inputs& inputs);
void grids(const Inputs& inputs);
void scaling(const Inputs& inputs);

}  // namespace ratrun::bench
