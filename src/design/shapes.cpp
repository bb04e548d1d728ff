#include "design/shapes.hpp"

#include "design/silhouette.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

/// Drawn on a square of 100, with x measured from its middle.
struct Shape {
    std::string_view name;
    Message title;
    bool is_mirrored;
    std::vector<Path> parts;
    std::vector<Path> holes{};
};

/// Two control points, and then the end.
struct Curve {
    Vec first, second, end;
};

/// A closed outline.
Path curved(Vec start, std::initializer_list<Curve> curves) {
    Path path;
    path.move_to(start);
    for (const auto& [first, second, end] : curves) path.curve_to(first, second, end);
    path.close();
    return path;
}

std::vector<Shape> shapes() {
    const auto disc = Path::disc;
    const auto oval = Path::oval;
    const auto polygon = Path::polygon;
    return {
        {"heart",
         say("Heart"),
         true,
         {curved({-1, 26}, {{{8, 0}, {50, 2}, {48, 36}}, {{47, 58}, {18, 76}, {-1, 96}}})}},
        {"star", say("Star"), false, {Path::star({0, 53}, 50)}},
        {"cat",
         say("Cat"),
         true,
         {oval({0, 62}, 47, 35), polygon({{42, 4}, {46, 58}, {6, 32}})},
         {oval({19, 56}, 5, 8), polygon({{-1, 68}, {7, 68}, {-1, 77}})}},
        {"mouse",
         say("Mouse"),
         false,
         {curved({-49, 70}, {{{-30, 44}, {-6, 34}, {10, 36}},
                             {{34, 38}, {44, 62}, {36, 80}},
                             {{10, 86}, {-24, 84}, {-49, 70}}}),
          oval({-16, 34}, 12, 15),
          curved({30, 78}, {{{56, 72}, {54, 30}, {36, 8}},
                            {{34, 6}, {27, 12}, {29, 15}},
                            {{42, 34}, {44, 56}, {30, 66}}})},
         {disc({-26, 62}, 3.5)}},
        {"rocket",
         say("Rocket"),
         true,
         {curved({-1, 0}, {{{24, 16}, {26, 50}, {17, 80}}, {{17, 80}, {-1, 80}, {-1, 80}}}),
          polygon({{16, 50}, {36, 70}, {36, 94}, {14, 78}}),
          polygon({{-1, 78}, {10, 78}, {9, 90}, {-1, 100}})},
         {disc({0, 34}, 7)}},
        {"fish",
         say("Fish"),
         false,
         {oval({-13, 50}, 36, 25), polygon({{10, 50}, {48, 22}, {40, 50}, {48, 78}}),
          polygon({{-22, 30}, {4, 12}, {8, 36}}), polygon({{-14, 70}, {2, 86}, {6, 66}})},
         {disc({-31, 44}, 4)}},
        {"butterfly",
         say("Butterfly"),
         true,
         {oval({0, 52}, 6, 34),
          curved({2, 46}, {{{10, 4}, {54, -2}, {48, 32}}, {{46, 48}, {24, 56}, {2, 56}}}),
          curved({2, 50}, {{{44, 48}, {50, 84}, {30, 92}}, {{14, 96}, {6, 72}, {2, 60}}})},
         {disc({30, 29}, 6)}},
        {"house",
         say("House"),
         true,
         {polygon({{-1, 3}, {0, 3}, {49, 46}, {37, 46}, {37, 96}, {-1, 96}})},
         {Path::box({-1, 70, 9, 30}), disc({0, 36}, 7)}},
        {"tree",
         say("Tree"),
         true,
         {polygon({{-1, 0},
                   {24, 30},
                   {14, 30},
                   {35, 57},
                   {23, 57},
                   {45, 85},
                   {8, 85},
                   {8, 100},
                   {-1, 100}})}},
        {"moon", say("Moon"), false, {disc({0, 50}, 48)}, {disc({30, 38}, 37)}},
        {"crown",
         say("Crown"),
         true,
         {polygon({{-1, 16}, {0, 16}, {20, 50}, {42, 26}, {36, 88}, {-1, 88}}), disc({0, 16}, 8),
          disc({41, 28}, 8)},
         {polygon({{-1, 58}, {7, 67}, {-1, 76}})}},
        {"cheese",
         say("Cheese"),
         false,
         {curved({-49, 46}, {{{-49, 46}, {14, 12}, {14, 12}},
                             {{34, 16}, {46, 28}, {49, 42}},
                             {{49, 42}, {49, 86}, {49, 86}},
                             {{49, 86}, {-49, 86}, {-49, 86}}})},
         {disc({-20, 62}, 7), disc({22, 50}, 9), disc({8, 86}, 8), disc({-50, 70}, 6)}},
    };
}

}  // namespace

std::vector<std::string> shape_names() {
    return names_in(shapes());
}

std::vector<std::string> shape_titles() {
    std::vector<std::string> titles;
    for (const Shape& shape : shapes()) titles.push_back(translated(shape.title));
    return titles;
}

Silhouette Silhouette::named(std::string_view name, const Graphics& graphics) {
    const std::vector<Shape> all = shapes();
    const Shape* shape = find_named(all, trim(name));
    if (shape == nullptr)
        fail("unknown shape '{}'; choose from {}", excerpt(name), listed(shape_names()));
    const auto draw = [&](Canvas& canvas) {
        for (const auto& [paths, colour] :
             {std::pair{&shape->parts, black}, {&shape->holes, white}}) {
            for (const double across : {3.0, shape->is_mirrored ? -3.0 : 3.0}) {
                const CanvasScope scope(canvas,
                                        Transform::shift({150, 0}) * Transform::scale(across, 3));
                for (const Path& path : *paths) canvas.fill(path, colour);
            }
        }
    };
    return cropped(ink_of({300, 300}, graphics, draw), 0.14);
}

}  // namespace ratrun
