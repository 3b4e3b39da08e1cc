#include "scenario/timing.h"

#include <boost/math/quadrature/gauss.hpp>
#include <boost/math/special_functions/erf.hpp>

#include <algorithm>
#include <numbers>

namespace spillway::lab {
namespace {

/// Fewer than one time in 10^15 lies beyond.
constexpr double farthestScore = 8;
constexpr double leastShare = 1e-15;

double normalScoreOf(double share) {
    return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * std::clamp(share, leastShare, 1 - leastShare));
}

} // namespace

QuantileCurve::QuantileCurve(const std::vector<Timing::Point>& points) {
    for (const Timing::Point& point : points) {
        const Segment next{normalScoreOf(point.share), static_cast<double>(point.time.count())};
        if (!m_segments.empty() && next.score > m_segments.back().score) {
            Segment& last = m_segments.back();
            last.slope = (last.time > 0 ? std::log(next.time / last.time) : next.time) / (next.score - last.score);
        }
        m_segments.push_back(next);
    }
    // The last point only ends a segment, unless it is alone.
    m_segments.resize(std::max<size_t>(m_segments.size(), 2) - 1);
}

double QuantileCurve::mean() const {
    const auto weighted = [&](double score) {
        return std::min(at(score), static_cast<double>(longestCall.count())) * std::exp(-score * score / 2);
    };
    double sum = 0;
    double from = -farthestScore;
    for (size_t index = 0; index <= m_segments.size(); ++index) {
        const double to = index < m_segments.size() ? m_segments[index].score : farthestScore;
        sum += boost::math::quadrature::gauss<double, 30>::integrate(weighted, from, to);
        from = to;
    }
    return sum / std::sqrt(2 * std::numbers::pi);
}

double Timing::sigma() const {
    return typical > Duration::zero() ? std::log(toSeconds(p99) / toSeconds(typical)) / normalP99 : 0;
}

Duration Timing::at(double share) const {
    auto time = static_cast<double>(typical.count());
    if (shape == Shape::Exponential) {
        time *= -std::log1p(-std::clamp(share, 0.0, 1 - leastShare));
    } else if (shape == Shape::LogNormal) {
        time *= std::exp(sigma() * normalScoreOf(share));
    } else if (shape == Shape::Measured) {
        time = QuantileCurve(points).at(normalScoreOf(share));
    }
    return boundedTime(std::round(time));
}

Duration Timing::mean() const {
    if (shape == Shape::Measured) {
        return boundedTime(std::round(QuantileCurve(points).mean()));
    }
    return shape == Shape::LogNormal ? scaled(typical, std::exp(sigma() * sigma() / 2)) : typical;
}

} // namespace spillway::lab
