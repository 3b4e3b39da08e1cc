#pragma once

#include <QColor>

class QWidget;

namespace spillway::ui {

enum class Scheme { System, Light, Dark };

enum class Color {
    Canvas,
    Surface,
    Hover,
    Line,
    Outline, ///< The edge of a control, which must stand out more than a dividing line.
    Text,
    Muted,
    Disabled,
    Accent,
    AccentHover,
    AccentSoft,
    OnAccent,
    Good,
    GoodSoft,
    Warning,
    WarningSoft,
    Bad,
    BadSoft,
    Violet,
    Teal,
};

/// What a text, badge or banner means. Words must say the same, for those who cannot see the colour.
enum class Tone { Neutral, Accent, Good, Warning, Bad };

/// Styles the whole application. Widgets that paint themselves call color() while painting, and need no more.
void applyTheme(Scheme scheme);

/// What Scheme::System means from now on. Until this is called, the platform's palette decides.
void setDesktopIsDark(bool dark);
/// The same for high contrast, which holds in either scheme.
void setDesktopWantsContrast(bool high);
/// A factor on the desktop's font that Qt does not know of. Call it before the theme is first applied.
void setDesktopTextScale(double factor);

/// A length that goes with text, given as it is for the usual 13 px font. It grows with the desktop's font.
int textPixels(int usual);

QColor color(Color name);
QColor toneColor(Tone tone);
QColor toneBackground(Tone tone);

/// Sets a property that resources/themes/spillway.qss selects on, and restyles the widget if it changed.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);
void setTone(QWidget* widget, Tone tone);

} // namespace spillway::ui
