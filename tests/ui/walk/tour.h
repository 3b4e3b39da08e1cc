#pragma once

#include "tests/ui/walk/visitor.h"

namespace spillway::test::walk {

/// Opens the real window in the language that is installed, and stops at every screen, tab and dialog once it is
/// filled. A new one needs a stop here.
void takeTour(const QString& language, const Visitor::Inspection& inspect);

} // namespace spillway::test::walk
