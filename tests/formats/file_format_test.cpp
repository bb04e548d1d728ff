#include "formats/file_format.hpp"

#include "support/mazes.hpp"

namespace ratrun {
namespace {

TEST(FileFormats, TheContentAgreesWithTheNameOrIsRefused) {
    const auto chosen = [](const char* path, const std::vector<std::string>& offered,
                           const char* requested = "") {
        std::string format = "refused";
        error_of([&] { format = format_to_write(path, offered, requested); });
        return format;
    };
    const std::vector<std::string> all = maze_format_names();
    const std::map<std::string, std::string> by_name{
        {"a.PNG", "png"},     {"a.jpeg", "jpg"}, {"a.csv", "csv"},     {"a.map", "movingai"},
        {"a.txt", "text"},    {"a.dat", "text"}, {"a.maze", "text"},   {"a.out", "text"},
        {"a.png/b", "text"},  {"a.npy", "npy"},  {"a.gif", "refused"}, {"a.json", "json"},
        {"a.xlsx", "refused"}};
    for (const auto& [name, format] : by_name) EXPECT_EQ(chosen(name.c_str(), all), format) << name;
    EXPECT_EQ(chosen("a.png", text_format_names()), "refused");
    EXPECT_EQ(chosen("a.pdf", picture_format_names()), "pdf");
    EXPECT_EQ(chosen("a.png", {"pdf"}), "refused");
    EXPECT_EQ(chosen("a.png", all, "csv"), "refused");
    EXPECT_EQ(chosen("a.txt", all, "png"), "refused");
    EXPECT_EQ(chosen("a.csv", all, "digits"), "digits");
    EXPECT_EQ(chosen("a.dat", all, "svg"), "svg");
}

}  // namespace
}  // namespace ratrun
