#pragma once

#include "engine/random.h"
#include "scenario/timing.h"

namespace spillway::lab {

/// Draws the times of a Timing.
class TimeSampler {
public:
    explicit TimeSampler(const Timing& timing)
        : m_shape(timing.shape), m_typical(static_cast<double>(timing.typical.count())), m_sigma(timing.sigma()),
          m_curve(timing.points) {}

    /// In nanoseconds.
    [[nodiscard]] double draw(engine::Random random) const;

private:
    Timing::Shape m_shape;
    double m_typical;
    double m_sigma;
    QuantileCurve m_curve;
};

} // namespace spillway::lab
