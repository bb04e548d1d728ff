#include "cli/console.hpp"

#include <QByteArray>
#include <csignal>
#include <cstring>
#include <iostream>

#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/flags.hpp"
#include "text/letters.hpp"

namespace ratrun::cli {
namespace {

using namespace std::chrono_literals;

constexpr const char* erase_line = "\r\x1b[K";

std::stop_source& interruption() {
    static std::stop_source source;
    return source;
}

constexpr std::array interrupting_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// As `nohup` has it.
bool is_ignored(int signal) {
    struct sigaction action{};
    return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

// Nothing registers a stop callback, so this only sets an atomic flag.
void on_interrupt(int /*signal*/) {
    interruption().request_stop();
}

}  // namespace

bool output_is_terminal() {
    return isatty(STDOUT_FILENO) != 0;
}

bool wants_colour() {
    return output_is_terminal() && qEnvironmentVariableIsEmpty("NO_COLOR") &&
           qgetenv("TERM") != "dumb";
}

int terminal_columns() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void note(const std::string& text) {
    std::cerr << "ratrun: " + printable(text) + '\n';
}

void note(const Message& message) {
    note(message.choices.empty() ? translated(message)
                                 : phrase("{}; to change that, use {}", translated(message),
                                          flags_for(message.choices)));
}

void note(const std::optional<Message>& message) {
    if (message) note(*message);
}

void note(const std::vector<Message>& messages) {
    for (const Message& message : messages) note(message);
}

void print(const Message& message) {
    std::cout << printable(translated(message)) << '\n';
}

void flush_output() {
    if (std::cout.flush()) return;
    if (errno == EPIPE) throw PipeClosed{};
    fail("cannot write {}: {}", translated(say("standard output")), std::strerror(errno));
}

LongJob::LongJob(Message label)
    : label_(std::move(label)), next_showing_(std::chrono::steady_clock::now() + 400ms) {
    interruption();  // made here, because a signal handler must not allocate
    struct sigaction action{};
    action.sa_handler = on_interrupt;
    for (const int signal : interrupting_signals) {
        // A second Ctrl-C ends the program at once, but a closing terminal hangs up twice.
        action.sa_flags = SA_RESTART | (signal == SIGHUP ? 0 : SA_RESETHAND);
        if (signal == SIGHUP && is_ignored(signal)) continue;
        sigaction(signal, &action, nullptr);
    }
}

LongJob::~LongJob() {
    for (const int signal : interrupting_signals) {
        if (!is_ignored(signal)) std::signal(signal, SIG_DFL);
    }
    if (shown_) std::cerr << erase_line;
}

Control LongJob::control() {
    if (isatty(STDERR_FILENO) == 0) return {interruption().get_token()};
    return {interruption().get_token(), [this](double done) { show(done); }};
}

void LongJob::show(double done) {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_showing_) return;
    next_showing_ = now + 100ms;
    constexpr int length = 30;
    std::string bar;
    for (int i = 0; i < length; ++i) bar += i < done * length ? "█" : "░";
    std::cerr << erase_line + translated(label_) + " " + bar + " " +
                     spell(static_cast<int>(done * 100)) + "%";
    shown_ = true;
}

}  // namespace ratrun::cli
