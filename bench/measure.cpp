#include "measure.hpp"

#include <QProcess>
#include <QTemporaryDir>
#include <algorithm>
#include <chrono>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "qt/folders.hpp"

namespace ratrun::bench {
namespace {

using Clock = std::chrono::steady_clock;

double since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

}  // namespace

double seconds_once(const Work& work) {
    const auto start = Clock::now();
    work();
    return since(start);
}

double seconds_of(const Work& work) {
    double best = 1e9;
    for (const auto first = Clock::now(); since(first) < 1;)
        best = std::min(best, seconds_once(work));
    return best;
}

std::vector<double> seconds_of_each(const std::vector<Work>& rivals) {
    std::vector<double> best(rivals.size(), 1e9);
    for (int round = 0; round < 5; ++round) {
        for (std::size_t i = 0; i < rivals.size(); ++i)
            best[i] = std::min(best[i], seconds_once(rivals[i]));
    }
    return best;
}

Cost run_command(const std::vector<std::string>& arguments) {
    // GNU time is small, so the child's peak is not this program's, inherited.
    QStringList words{"-f", "%M", QString::fromStdString(program_folder() + "/ratrun")};
    for (const std::string& argument : arguments) words << QString::fromStdString(argument);
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const auto start = Clock::now();
    process.start("time", words);
    process.waitForFinished(-1);
    const double seconds = since(start);
    const QByteArray notes = process.readAllStandardError().trimmed();
    require(process.exitCode() == 0 && !notes.isEmpty(), notes.toStdString());
    return {seconds, notes.split('\n').last().toDouble() / 1024};
}

double seconds_of_command(const std::vector<std::string>& arguments) {
    return seconds_of([&] { run_command(arguments); });
}

std::string scratch_file(const std::string& name) {
    static const QTemporaryDir folder;
    return folder.path().toStdString() + "/" + name;
}

std::vector<std::string> files_in(const std::string& folder, const std::string& extension) {
    std::vector<std::string> files;
    if (folder.empty()) return files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == extension) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

void print_heading(const std::vector<std::string>& columns) {
    fmt::print("\n");
    print_row(columns);
    print_row(std::vector<std::string>(columns.size(), "---"));
}

void print_row(const std::vector<std::string>& cells) {
    fmt::print("| {} |\n", fmt::join(cells, " | "));
    std::fflush(stdout);
}

std::string duration(double seconds) {
    if (seconds < 1e-3) return fmt::format("{:.3g} µs", seconds * 1e6);
    return seconds < 0.9995 ? fmt::format("{:.3g} ms", seconds * 1e3)
                            : fmt::format("{:.3g} s", seconds);
}

std::string times(double ratio) {
    return fmt::format("{:.{}f}x", ratio, ratio < 100 ? 1 : 0);
}

std::string memory(double megabytes) {
    return fmt::format("{:.0f} MiB", megabytes);
}

void require(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error("the benchmark went wrong: " + what);
}

}  // namespace ratrun::bench
