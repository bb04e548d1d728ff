#include "terminal/display.hpp"

#include <QChar>
#include <clocale>
#include <csignal>
#include <map>

#include <unistd.h>

#include "text/language.hpp"
#include "text/letters.hpp"

#define NCURSES_NOMACROS
#include <ncurses.h>

namespace ratrun::terminal {
namespace {

volatile std::sig_atomic_t told_to_quit = 0;
volatile std::sig_atomic_t told_to_suspend = 0;

struct Colours {
    short text;
    short ground;
    short basic_text;  // for terminals with eight colours
    short basic_ground;
};

constexpr std::array<Colours, 12> colours{{
    {-1, -1, -1, -1},
    {214, -1, COLOR_YELLOW, -1},
    {16, 220, COLOR_BLACK, COLOR_YELLOW},
    {137, 230, COLOR_BLACK, COLOR_WHITE},
    {130, 130, COLOR_BLUE, COLOR_BLUE},
    {231, 29, COLOR_BLACK, COLOR_GREEN},
    {16, 220, COLOR_BLACK, COLOR_YELLOW},
    {16, 215, COLOR_BLACK, COLOR_CYAN},
    {231, 26, COLOR_WHITE, COLOR_MAGENTA},
    {226, 53, COLOR_WHITE, COLOR_RED},
    {160, 224, COLOR_RED, COLOR_WHITE},
    {23, 158, COLOR_BLACK, COLOR_GREEN},
}};

bool coloured() {
    return has_colors() && qEnvironmentVariableIsEmpty("NO_COLOR");
}

std::wstring wide(const std::string& text) {
    const std::u32string letters = letters_of(text);
    return {letters.begin(), letters.end()};
}

/// The beginning of the text that fits in `room` columns, and how many it takes.
std::pair<std::wstring, int> fitting(const std::wstring& text, int room) {
    int used = 0;
    std::size_t count = 0;
    while (count < text.size() && used + std::max(wcwidth(text[count]), 1) <= room)
        used += std::max(wcwidth(text[count++]), 1);
    return {text.substr(0, count), used};
}

Typed key_for(wint_t code, bool is_function_key) {
    static const std::map<wint_t, Typed> function_keys{
        {KEY_RIGHT, {keys::right}},         {KEY_DOWN, {keys::down}},
        {KEY_LEFT, {keys::left}},           {KEY_UP, {keys::up}},
        {KEY_SRIGHT, {keys::right, true}},  {KEY_SF, {keys::down, true}},
        {KEY_SLEFT, {keys::left, true}},    {KEY_SR, {keys::up, true}},
        {KEY_BACKSPACE, {keys::backspace}}, {KEY_ENTER, {keys::enter}}};
    if (is_function_key) return function_keys.contains(code) ? function_keys.at(code) : Typed{};
    if (code == '\n' || code == '\r') return {keys::enter};
    if (code == 27) return {keys::escape};
    if (code == 127 || code == '\b') return {keys::backspace};
    const auto letter = static_cast<char32_t>(code);
    return {static_cast<int>(QChar::toUpper(letter)), QChar::isUpper(letter),
            code < ' ' ? 0 : letter};
}

}  // namespace

Key Typed::key() const {
    // A terminal does not say which key it was, but these alphabets have one usual layout each.
    constexpr std::string_view places = "QWERTYUIOPASDFGHJKLZXCVBNM.";
    for (const std::u32string_view layout :
         {U"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬЮ", U";ςΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ."}) {
        const std::size_t at = layout.find(text == U'ς' ? text : static_cast<char32_t>(code));
        if (code >= 128 && at != std::u32string_view::npos) return {code, places[at], shift};
    }
    return {code, code > ' ' && code < 128 ? code : 0, shift};
}

// The keys come from the terminal itself, since standard input may have brought the maze.
Display::Display() : keyboard_(isatty(STDIN_FILENO) != 0 ? stdin : std::fopen("/dev/tty", "r")) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { told_to_quit = 1; };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) sigaction(signal, &action, nullptr);
    action.sa_handler = [](int /*signal*/) { told_to_suspend = 1; };
    sigaction(SIGTSTP, &action, nullptr);
    if (keyboard_ != nullptr && isatty(STDOUT_FILENO) != 0)
        screen_ = newterm(nullptr, stdout, keyboard_);
    if (screen_ == nullptr) fail("--terminal needs a terminal to play in");
    cbreak();
    noecho();
    keypad(stdscr, true);
    set_escdelay(25);
    curs_set(0);
    if (!coloured()) return;
    start_color();
    use_default_colors();
    for (int i = 1; i < std::ssize(colours); ++i) {
        const Colours& pair = colours[i];
        init_extended_pair(i, COLORS >= 256 ? pair.text : pair.basic_text,
                           COLORS >= 256 ? pair.ground : pair.basic_ground);
    }
}

Display::~Display() {
    endwin();
    delscreen(screen_);
    if (keyboard_ != stdin) std::fclose(keyboard_);
}

int Display::columns() const {
    return getmaxx(stdscr);
}

int Display::lines() const {
    return getmaxy(stdscr);
}

void Display::wipe() {
    erase();
}

void Display::put(int line, int column, const std::string& text, Ink ink) {
    attr_t look = ink == Ink::plain || ink == Ink::floor ? A_NORMAL : A_BOLD;
    if (!coloured() && (ink == Ink::wall || ink == Ink::chosen)) look |= A_REVERSE;
    attr_set(look, static_cast<short>(coloured() ? static_cast<int>(ink) : 0), nullptr);
    const std::wstring safe = wide(printable(text));
    mvaddwstr(line, column, fitting(safe, columns() - column).first.c_str());
}

void Display::put_centred(int line, const std::string& text, Ink ink, int most) {
    std::wstring rest = wide(text);
    for (int i = 0; i < most && !rest.empty(); ++i) {
        std::wstring part = fitting(rest, columns()).first;
        const std::size_t space = part.rfind(L' ');
        if (part.size() < rest.size() && space != std::wstring::npos && space > part.size() / 2)
            part.resize(space + 1);
        put(line + i, (columns() - fitting(part, columns()).second) / 2,
            to_utf8(std::u32string(part.begin(), part.end())), ink);
        rest.erase(0, part.size());
    }
}

Typed Display::wait_for_key(std::chrono::milliseconds patience) {
    refresh();
    wtimeout(stdscr, static_cast<int>(patience.count()));
    wint_t code = 0;
    const int kind = told_to_quit != 0 ? ERR : get_wch(&code);
    if (told_to_quit != 0 || isatty(STDOUT_FILENO) == 0) throw Quit{};
    if (told_to_suspend != 0) {
        told_to_suspend = 0;
        if (on_suspend) on_suspend();
        endwin();
        struct sigaction usual{};
        struct sigaction own{};
        usual.sa_handler = SIG_DFL;
        sigaction(SIGTSTP, &usual, &own);
        std::raise(SIGTSTP);
        sigaction(SIGTSTP, &own, nullptr);
    }
    return kind == ERR ? Typed{} : key_for(code, kind == KEY_CODE_YES);
}

}  // namespace ratrun::terminal
