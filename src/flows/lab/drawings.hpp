#pragma once

#include "flows/kept.hpp"
#include "lab/sketch.hpp"

namespace ratrun {

/// The Lab's maze. Once a person has drawn on it, it is kept among My things.
class Drawings {
public:
    explicit Drawings(App& app);

    Sketch& sketch() { return sketch_; }
    /// After each change to the sketch.
    void changed();
    /// A stroke makes many changes, and a large maze is slow to write out, so that waits for this.
    void keep();
    [[nodiscard]] bool is_waiting() const { return waiting_.has_value(); }

    /// Does `shown`, at once or later, if the sketch had to give way to what is stored.
    void catch_up(const Act& shown);
    /// As in Kept.
    bool link(LinkOptions& options);

private:
    Sketch sketch_;
    Kept kept_;
    std::optional<Specimen> waiting_;
};

}  // namespace ratrun
