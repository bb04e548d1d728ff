#pragma once

#include <QImage>
#include <optional>

#include "game/designer.hpp"

namespace ratrun {

/// A shape to grow a maze in. Both throw Error if there is nothing to see.
class Silhouette {
public:
    /// What is opaque or, in an opaque picture, unlike its edge. An outline is filled in.
    static Silhouette of_picture(const std::string& path);
    static Silhouette of_text(const QString& text);

    /// On its side if its cells would be narrower than `least` in the frame, and that helps.
    void turn_to_fit(QSizeF frame, double least);

    /// Makes the brief's mazes this shape, and large enough to show it unless their size is fixed.
    void apply_to(Brief& brief) const;

private:
    /// `ink` is white on black.
    Silhouette(const QImage& ink, double cells_a_pixel);

    QImage ink_;
    QSize natural_size_;
};

/// From whichever of a picture's path and a text is given, or nothing.
std::optional<Silhouette> silhouette_from(const std::string& path, const QString& text);

}  // namespace ratrun
