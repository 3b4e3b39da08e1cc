#pragma once

#include "twin/retry_loop.h"
#include "twin/twin.h"

// Whether callers retry. A gateway sees each retry as a new request, so only their timing can give them away.
namespace spillway::twin {

/// Callers are taken to retry only where the user says so or their timing points to it. An incident's rates change,
/// so a guess could not be taken back there, and none is made.
Result<RetryLoop> callersOf(const Course& course, const Evidence& evidence, const Model& model, Purpose purpose,
                            const lab::Job& job);

} // namespace spillway::twin
