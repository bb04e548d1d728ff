#include "open/file_kind.hpp"

#include <algorithm>
#include <cmath>

#include "formats/binary/npy.hpp"
#include "formats/cell_walls.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

using namespace std::string_view_literals;

bool is_netpbm(std::string_view head) {
    if (head.size() < 4 || head[0] != 'P' || head[1] < '1' || head[1] > '6' ||
        !contains(blanks, head[2]))
        return false;
    const std::string_view rest = trim(head.substr(3));
    return !rest.empty() && (rest[0] == '#' || (rest[0] >= '1' && rest[0] <= '9'));
}

bool has_picture_signature(std::string_view head) {
    const auto begins = [&](std::string_view signature) { return head.starts_with(signature); };
    const auto has_at = [&](std::size_t place, std::string_view word) {
        return head.substr(std::min(place, head.size())).starts_with(word);
    };
    return std::ranges::any_of(
               std::initializer_list<std::string_view>{"\x89PNG", "\xFF\xD8\xFF", "GIF87a",
                                                       "GIF89a", "II*\0"sv, "MM\0*"sv, "\0\0\1\0"sv,
                                                       "\xFF\x0A", "8BPS", "/* XPM */"},
               begins) ||
           (begins("BM") && contains(head.substr(0, 18), '\0')) ||
           (begins("RIFF") && has_at(8, "WEBP")) || has_at(4, "ftyphei") || has_at(4, "ftypmif") ||
           has_at(4, "ftypavi") || has_at(4, "JXL ") || has_at(4, "jP  ") || is_netpbm(head);
}

}  // namespace

Encoding encoding_of(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, telling_bytes);
    const auto has = [&](std::string_view part) { return contains(head, part); };
    if (is_npy(head) || is_micromouse_file(head)) return Encoding::bytes;
    if (has_picture_signature(head)) return Encoding::picture;
    const bool is_markup = trim(head, " \t\r\n\xEF\xBB\xBF").starts_with('<');
    if (is_markup && (has("<html") || has("<HTML")))
        fail("this is a web page; save the maze's picture, or take a screenshot of it");
    if (is_markup && has("<svg")) return Encoding::svg;
    if (head.starts_with("%PDF") || head.starts_with("%!PS"))
        fail("this is a document; take a screenshot of the maze, or save its page as PNG");
    const bool is_zip = head.starts_with("PK\3\4");
    if (is_zip && has(".npy"))
        fail("this .npz may hold many arrays; save one maze with numpy.save");
    if ((is_zip && !has("word/") && !has("ppt/") &&
         (has("xl/") || has("spreadsheet") || has("[Content_Types]") || has("docProps/") ||
          has(".iwa"))) ||
        head.starts_with("\xD0\xCF\x11\xE0"))
        fail("this looks like a spreadsheet; save it as CSV");
    if (is_zip || head.starts_with("\x1F\x8B") || head.starts_with("7z\xBC") ||
        head.starts_with("Rar!"))
        fail("this is an archive or a document; take the maze out of it first");
    const auto controls = std::ranges::count_if(head, [](unsigned char byte) {
        return (byte > 0 && byte < 9) || (byte > 13 && byte < 26);
    });
    const bool has_mark = head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF");
    if (!has_mark && 50 * controls > std::ssize(head) + 50)
        fail("this is neither text nor a picture of a kind that can be read");
    return Encoding::text;
}

void check_decoded(std::string_view text) {
    if (contains(text, "\uFFFD") || contains(text, '\0'))
        fail("this text is not UTF-8; save it as UTF-8");
}

void refuse_picture() {
    fail(
        "the picture is damaged, or of a kind that cannot be decoded here; save it as PNG or JPEG");
}

int svg_enlargement(double width, double height) {
    return static_cast<int>(std::ceil(800 / std::max({width, height, 1.0})));
}

}  // namespace ratrun
