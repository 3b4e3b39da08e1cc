#include "scripted/time_sampler.h"

#include <boost/random/exponential_distribution.hpp>
#include <boost/random/normal_distribution.hpp>

namespace spillway::lab {

double TimeSampler::draw(engine::Random random) const {
    switch (m_shape) {
    case Timing::Shape::Exponential:
        return m_typical * boost::random::exponential_distribution<>()(random);
    case Timing::Shape::LogNormal:
        return m_typical * std::exp(m_sigma * boost::random::normal_distribution<>()(random));
    case Timing::Shape::Measured:
        return m_curve.at(boost::random::normal_distribution<>()(random));
    case Timing::Shape::Constant:
        break;
    }
    return m_typical;
}

} // namespace spillway::lab
