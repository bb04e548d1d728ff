#include "cli/destination.hpp"

#include <iostream>

#include "cli/console.hpp"
#include "formats/file_format.hpp"
#include "maze/say.hpp"
#include "qt/disk.hpp"
#include "qt/documents.hpp"
#include "qt/graphics.hpp"

namespace ratrun::cli {

bool Destination::is_terminal() const {
    return !is_file() && output_is_terminal();
}

void Destination::check(const std::string& format) const {
    format_to_write(path, std::vector{format}, format);
    if (is_file()) check_writable(path);
    if (is_terminal() && (format == "npy" || (is_picture_format(format) && format != "svg")))
        fail("this format cannot be shown on a terminal; write it to a file with -o");
}

void Destination::write(const std::function<void(std::ostream&)>& content) const {
    if (!is_file()) content(std::cout);
    flush_output();
    if (!is_file()) return;
    check_not_input(path);
    write_file(path, content);
}

void Destination::write(const Document& document, const std::string& format,
                        const Control& control) const {
    note(missing_letters(qt_graphics(), document.title));
    // Made in memory first, so that no failure or Ctrl-C finds a file half written.
    const std::string bytes = encode_document(document, format, control);
    write([&](std::ostream& out) { out << bytes; });
}

}  // namespace ratrun::cli
