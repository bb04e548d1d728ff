#include <array>
#include <iostream>

#include "cli/console.hpp"
#include "cli/output.hpp"
#include "formats/json_points.hpp"
#include "maze/say.hpp"

namespace ratrun::cli {

void write_trace(const OutputFlags& output,
                 const std::function<void(const Observer&, const Control&)>& work) {
    static constexpr std::array names{"open",    "improve", "take",  "drop",  "carve", "build",
                                      "advance", "retreat", "prune", "found", "trace"};
    if (!output.format.empty()) fail("{} takes no {}", "--trace", "--format");
    output.destination().check("jsonl");
    LongJob job(say("Writing"));
    output.destination().write([&](std::ostream& out) {
        std::size_t step = 0;
        std::string line;
        const Observer observer = [&](const Event& event) {
            line.assign(R"({"step":)")
                .append(spell(++step))
                .append(R"(,"event":")")
                .append(names.at(static_cast<int>(event.kind)))
                .append(R"(","at":)");
            append_point(line, event.at);
            append_point(line.append(R"(,"from":)"), event.from);
            line.append(R"(,"g":)")
                .append(event.exact_g == event.g ? spell(event.g) : spell(event.exact_g))
                .append(R"(,"h":)")
                .append(event.exact_h == event.h ? spell(event.h) : spell(event.exact_h));
            if (!(out << line << (event.backward ? ",\"backward\":true}\n" : "}\n")) &&
                &out == &std::cout)
                flush_output();
        };
        work(observer, {job.control().stop});
    });
}

}  // namespace ratrun::cli
