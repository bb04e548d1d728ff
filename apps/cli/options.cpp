// The only file that sees CLI11, which is slow to compile.

#include "cli/options.hpp"

#include <CLI/CLI.hpp>

#include "maze/words.hpp"
#include "text/language.hpp"

namespace ratrun::cli {
namespace {

std::string examples_text(const std::vector<const char*>& lines) {
    std::string text = phrase("Examples:");
    for (const char* line : lines) text += std::string("\n  ratrun ") + line;
    return text;
}

}  // namespace

int Options::run(const std::vector<Command>& commands, const std::vector<std::string>& words) {
    CLI::App program(phrase("Ratrun: play, make, solve and print mazes."), "ratrun");
    const auto layout = std::make_shared<CLI::Formatter>();
    layout->column_width(26);
    layout->label("Usage", phrase("Usage"));
    layout->label("Positionals", phrase("Arguments"));
    layout->label("REQUIRED", "");
    program.formatter(layout);
    program.set_help_flag("-h,--help", phrase("Show this help"));
    program.set_version_flag("--version", "ratrun " RATRUN_VERSION, phrase("Show the version"));
    program.require_subcommand(0, 1);
    program.footer(
        phrase(
            "MAZE is a file, - for standard input, or a code such as prim:20x15:42 or level:12.\n"
            "Exit status: 0 done, 1 no route exists, 2 bad input or another failure.") +
        "\n\n" +
        examples_text(
            {"play", "generate --size 12x8 | ratrun solve -", "routes level:1", "solve --help"}));
    Options options(program, words);
    options.group(say("Options"));
    // `ratrun --help solve` asks the same as `ratrun solve --help`.
    const auto named = std::ranges::find_if(
        words, [](const std::string& word) { return word != "-h" && word != "--help"; });
    for (const Command& command : commands) {
        options.command_ = program.add_subcommand(command.name, translated(command.summary));
        options.command_->group(phrase("Commands"))->footer(examples_text(command.examples));
        options.command_->get_help_ptr()->group(options.group_);
        if (named != words.end() && *named == command.name) return command.run(options);
    }
    options.parse();
    std::cout << program.help();
    return 0;
}

const Given& Options::add(const std::string& name, const char* value_name, const Message& help) {
    Given& value = values_.emplace_back();
    if (value_name == nullptr) {
        command_->add_flag_callback(
                    name, [&value] { value = "yes"; }, translated(help))
            ->group(group_);
    } else {
        const auto keep = [&value](const std::string& typed) { value = typed; };
        CLI::Option* option =
            command_->add_option_function<std::string>(name, keep, translated(help));
        option->type_name(value_name)->expected(*value_name == '[' ? 0 : 1, 1)->group(group_);
    }
    return value;
}

const std::string& Options::text(const std::string& name, const char* value_name,
                                 const Message& help, bool is_required) {
    CLI::Option* option = command_->add_option(name, texts_.emplace_back(), translated(help));
    option->type_name(value_name)->required(is_required)->group(group_);
    return texts_.back();
}

const std::vector<std::string>& Options::list(const char* name, const Message& help) {
    command_->add_option(name, list_, translated(help))->type_name("")->group(group_);
    return list_;
}

Options& Options::group(const Message& heading) {
    group_ = translated(heading);
    return *this;
}

void Options::parse() {
    try {
        program_.parse(std::vector(words_.rbegin(), words_.rend()));  // CLI11 reads from the back
    } catch (const CLI::Success& request) {
        program_.exit(request);
        throw Answered{};
    } catch (const CLI::ParseError& error) {
        fail("{}; see ratrun --help", error.what());
    }
}

Given Options::any_of(const std::vector<std::string>& names) const {
    for (const std::string& name : names) {
        if (command_->count(name) > 0 && !command_->get_option(name)->results()[0].empty())
            return name;
    }
    return std::nullopt;
}

std::uint64_t positive_number(const char* option, const Given& value, std::uint64_t usual,
                              std::uint64_t most) {
    if (!value) return usual;
    const auto number = parse_number<std::uint64_t>(*value);
    if (!number || *number == 0)
        fail("{} takes a whole number from 1 up, not '{}'", option, excerpt(*value));
    if (*number > most) fail("{} may be at most {}", option, most);
    return *number;
}

}  // namespace ratrun::cli
