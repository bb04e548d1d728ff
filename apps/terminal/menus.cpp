#include "terminal/menus.hpp"

#include "files/language.hpp"

namespace ratrun::terminal {

std::optional<int> choose(Display& display, const QString& title, const QStringList& items,
                          int chosen, const QString& footer) {
    const int count = static_cast<int>(items.size());
    while (true) {
        const int room = std::max(display.lines() - 7, 1);
        const int first = std::clamp(chosen - room / 2, 0, std::max(count - room, 0));
        const int top = 3 + std::max(room - count, 0) / 2;
        display.wipe();
        display.put_centred(top - 2, title, Ink::heading);
        for (int i = first; i < std::min(count, first + room); ++i) {
            display.put(top + i - first,
                        std::max(display.columns() / 2 - (count > room ? 22 : 10), 0),
                        (i == chosen ? "> " : "  ") + items[i] + "  ",
                        i == chosen ? Ink::chosen : Ink::plain);
        }
        display.put_centred(display.lines() - 3, footer, Ink::heading, 2);
        display.put_centred(display.lines() - 1, phrase("↑ ↓ choose   Enter select   Esc back"));
        const int key = display.wait_for_key().key().meaning();
        if (key == Qt::Key_Return || key == Qt::Key_Space) return chosen;
        if (key == Qt::Key_Escape || key == Qt::Key_Q) return std::nullopt;
        if (key == Qt::Key_Down || key == Qt::Key_S) chosen = (chosen + 1) % count;
        if (key == Qt::Key_Up || key == Qt::Key_W) chosen = (chosen + count - 1) % count;
    }
}

std::optional<QString> ask(Display& display, const QString& question, QString text,
                           const QString& footer) {
    bool untouched = true;  // typing replaces the suggestion
    while (true) {
        const int middle = display.lines() / 2;
        display.wipe();
        display.put_centred(middle - 3, question, Ink::heading, 2);
        display.put_centred(middle, " " + text.right(display.columns() - 3) + "_ ", Ink::chosen);
        display.put_centred(middle + 2, footer, Ink::plain, 4);
        const Typed key = display.wait_for_key();
        if (key.code == Qt::Key_Return) return text.trimmed();
        if (key.code == Qt::Key_Escape) return std::nullopt;
        if (key.code == Qt::Key_Backspace) text.chop(1);
        if (key.text != 0) text = (untouched ? QString() : text) + QString::fromUcs4(&key.text, 1);
        untouched &= key.code == 0;
    }
}

}  // namespace ratrun::terminal
