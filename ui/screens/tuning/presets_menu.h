#pragma once

class QPushButton;

namespace spillway::ui {

class Banner;
class Workspace;

/// The editor's Presets menu. Choosing one makes it the draft, and `outcome` says what it is for.
QPushButton* makePresetsButton(Workspace& workspace, Banner* outcome);

} // namespace spillway::ui
