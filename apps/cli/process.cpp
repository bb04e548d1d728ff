#include "cli/process.hpp"

#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "maze/say.hpp"

namespace ratrun::cli {
namespace {

constexpr std::size_t most_output = 16 << 20;
constexpr std::size_t errors_kept = 4000;

class Pipe {
public:
    Pipe() {
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            fail("cannot start a program: {}", std::strerror(errno));
    }
    ~Pipe() {
        shut(0);
        shut(1);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    void shut(int end) {
        if (ends.at(end) >= 0) close(std::exchange(ends.at(end), -1));
    }

    /// Adds what has come. Returns false if there was nothing.
    bool read_into(std::string& text) {
        std::array<char, 1 << 16> block;
        const ssize_t size = read(ends[0], block.data(), block.size());
        if (size == 0) shut(0);
        text.append(block.data(), std::max<ssize_t>(size, 0));
        return size > 0;
    }

    std::array<int, 2> ends{-1, -1};  ///< To read, and to write.
};

std::vector<pid_t> children() {
    std::ifstream list("/proc/self/task/" + spell(getpid()) + "/children");
    return {std::istream_iterator<pid_t>(list), {}};
}

/// Ends a program with its group, and then any orphans that left the group and have come to us.
class Family {
public:
    // A shell that replaced itself with us may have left us children of its own.
    Family() : strangers_(children()) {
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        std::signal(SIGCHLD, SIG_DFL);  // if it came ignored, no status could be waited for
    }
    ~Family() {
        if (head > 0) kill(-head, SIGKILL);
        if (head > 0) waitpid(head, nullptr, 0);
        for (bool has_any = true; std::exchange(has_any, false);) {
            for (const pid_t orphan : children()) {
                if (std::ranges::count(strangers_, orphan) > 0) continue;
                has_any = kill(orphan, SIGKILL) == 0 && waitpid(orphan, nullptr, 0) == orphan;
            }
        }
    }
    Family(const Family&) = delete;
    Family& operator=(const Family&) = delete;

    pid_t head = 0;

private:
    std::vector<pid_t> strangers_;
};

pid_t start(const std::vector<std::string>& command, std::array<Pipe, 3>& streams) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);
    Pipe trouble;
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        for (const int ignored : {SIGPIPE, SIGXFSZ}) std::signal(ignored, SIG_DFL);
        for (int stream = 0; stream < 3; ++stream) {
            dup2(streams.at(stream).ends.at(stream == 0 ? 0 : 1), stream);
            fcntl(stream, F_SETFD, 0);  // a pipe may have had that number already
        }
        execvp(words[0], words.data());
        const int reason = errno;
        _exit(::write(trouble.ends[1], &reason, sizeof reason) > 0 ? 127 : 126);
    }
    int reason = errno;
    trouble.shut(1);
    if (child < 0 || read(trouble.ends[0], &reason, sizeof reason) > 0)
        fail("cannot start {}: {}", excerpt(command[0]), std::strerror(reason));
    for (int stream = 0; stream < 3; ++stream) {
        streams.at(stream).shut(stream == 0 ? 0 : 1);
        fcntl(streams.at(stream).ends.at(stream == 0 ? 1 : 0), F_SETFL, O_NONBLOCK);
    }
    return child;
}

}  // namespace

judge::Run run_process(const std::vector<std::string>& command, std::string_view input,
                       double seconds, const std::stop_token& stop) {
    using End = judge::Run::End;
    auto last_look = std::chrono::steady_clock::now();
    Family family;
    std::array<Pipe, 3> streams;
    auto& [in, out, errors] = streams;
    family.head = start(command, streams);
    judge::Run run;
    siginfo_t ending{};
    for (bool has_more = true; run.end == End::finished && (ending.si_pid == 0 || has_more);) {
        if (stop.stop_requested()) throw Stopped();
        std::array waits{pollfd{in.ends[1], POLLOUT, 0}, pollfd{out.ends[0], POLLIN, 0},
                         pollfd{errors.ends[0], POLLIN, 0}};
        poll(waits.data(), waits.size(), ending.si_pid != 0 ? 0 : 1);
        // It stays to be reaped, so that its number still names its group.
        if (ending.si_pid == 0) waitid(P_PID, family.head, &ending, WEXITED | WNOHANG | WNOWAIT);
        const ssize_t sent = ::write(in.ends[1], input.data(), input.size());
        input.remove_prefix(std::max<ssize_t>(sent, 0));
        if (input.empty() || (sent < 0 && errno != EAGAIN)) in.shut(1);
        has_more = out.read_into(run.output);
        has_more = errors.read_into(run.errors) || has_more;
        run.errors.erase(0, run.errors.size() - std::min(run.errors.size(), errors_kept));
        // A long gap means that the judge was suspended, which is not the program's time.
        const auto now = std::chrono::steady_clock::now();
        run.seconds += std::min(
            0.25, std::chrono::duration<double>(now - std::exchange(last_look, now)).count());
        run.end = run.output.size() > most_output ? End::flooded
                  : run.seconds > seconds         ? End::too_slow
                                                  : End::finished;
    }
    if (run.end != End::finished) return run;
    if (ending.si_code != CLD_EXITED) run.errors.append("\n").append(strsignal(ending.si_status));
    // Some programs say "no route" with status 1, as `ratrun solve` does. A crash leaves a message.
    const bool is_calm = ending.si_code == CLD_EXITED &&
                         (ending.si_status == 0 || (ending.si_status == 1 && run.errors.empty()));
    if (!is_calm && run.errors.empty()) run.errors = "exit " + spell(ending.si_status);
    run.end = is_calm ? End::finished : End::crashed;
    return run;
}

}  // namespace ratrun::cli
