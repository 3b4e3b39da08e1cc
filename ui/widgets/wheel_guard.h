#pragma once

namespace spillway::ui {

/// From now on the wheel scrolls past every dropdown, spin box and slider of the application, and edits none.
void installWheelGuard();

} // namespace spillway::ui
