#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ratrun/generate.hpp"
#include "ratrun/solve.hpp"

namespace ratrun::cli {

inline constexpr int exit_done = 0;
inline constexpr int exit_no_route = 1;
inline constexpr int exit_failure = 2;

/// The command line as typed. Each command checks the values it uses, in the engine's own words.
struct Arguments {
    int (*command)(const Arguments&) = nullptr;  ///< Null once help or the version was printed.

    std::string maze;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::string wall;

    std::optional<std::string> size;
    std::optional<std::string> algorithm;
    std::optional<std::string> seed;
    std::optional<std::string> loops;
    std::optional<std::string> difficulty;
    std::optional<std::string> grid;
    std::optional<std::string> ends;
    std::string shape;
    std::string mask;
    std::string mask_text;

    std::vector<std::string> mazes;
    std::optional<std::string> count;
    std::optional<std::string> skip;
    std::optional<std::string> threads;
    std::string book;
    std::string save_book;
    /// By the names that a book's file gives them.
    std::map<std::string, std::string> book_settings;

    std::string format;
    std::string output;
    std::string title;
    bool json = false;
    bool trace = false;

    std::string style;
    std::optional<std::string> cell;
    std::optional<std::string> wall_width;
    std::string wall_colour;
    std::string floor_colour;
    std::string route_colour;

    std::string scenarios;
    std::string moves = "4";
    bool weighted = false;
    std::string heuristic;
    std::string weight = "1";
    std::string ties;

    std::optional<std::string> limit;
    std::string order = "dfs";
    bool by_length = false;
    std::optional<std::string> memory;

    bool terminal = false;
    bool lab = false;
    std::optional<std::string> daily;
    std::optional<std::string> puzzle;
};

/// Throws Error for an unknown or incomplete option.
Arguments parse_arguments(int argc, char** argv);

int run_count(const Arguments& arguments);
int run_dataset(const Arguments& arguments, const GenerateOptions& recipe);
int run_distances(const Arguments& arguments);
int run_generate(const Arguments& arguments);
int run_info(const Arguments& arguments);
int run_play(const Arguments& arguments);
int run_print(const Arguments& arguments);
int run_routes(const Arguments& arguments);
int run_scenarios(const Arguments& arguments, SolveOptions options);
int run_show(const Arguments& arguments);
int run_solve(const Arguments& arguments);

}  // namespace ratrun::cli
