#include "objective/chance.h"

#include <boost/math/special_functions/beta.hpp>

namespace spillway::objective {

double chanceOfFailures(uint64_t failed, uint64_t requests, double success) {
    if (failed == 0) {
        return 1;
    }
    return boost::math::ibeta(static_cast<double>(failed), static_cast<double>(requests - failed + 1), 1 - success);
}

} // namespace spillway::objective
