#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyle>
#include <QWidget>

#include <array>
#include <optional>

namespace spillway::ui {
namespace {

struct Swatch {
    const char* name; ///< The style sheet says @name@.
    QRgb light;
    QRgb dark;
};

// In the order of Color.
// clang-format off
constexpr std::array<Swatch, 20> swatches{{
    {"canvas",      0xf4f5f7, 0x14171c},
    {"surface",     0xffffff, 0x1c2027},
    {"hover",       0xeef0f4, 0x272c36},
    {"line",        0xdde1e7, 0x2f3540},
    {"outline",     0x858e9d, 0x6b7484},
    {"text",        0x1b2130, 0xe7eaf0},
    {"muted",       0x5d6677, 0x9da6b5},
    {"disabled",    0x9aa1ad, 0x666e7c},
    {"accent",      0x1a62d3, 0x6ea4ff},
    {"accentHover", 0x1552b3, 0x8db8ff},
    {"accentSoft",  0xe7effc, 0x1e2c47},
    {"onAccent",    0xffffff, 0x0f1420},
    {"good",        0x157540, 0x5bd398},
    {"goodSoft",    0xe3f5ea, 0x173226},
    {"warning",     0x855400, 0xf0c060},
    {"warningSoft", 0xfdf2dc, 0x352b15},
    {"bad",         0xbf2a2a, 0xff8a84},
    {"badSoft",     0xfdeaea, 0x3c1f21},
    {"violet",      0x7a45c9, 0xbb9af7},
    {"teal",        0x0b7585, 0x56c8d8},
}};
// clang-format on

struct ThemeState {
    Scheme chosen = Scheme::System;
    std::optional<bool> desktopIsDark;
    std::optional<bool> dark;
};

ThemeState& themeState() {
    static ThemeState state;
    return state;
}

QPalette themePalette() {
    QPalette palette(color(Color::Surface), color(Color::Canvas));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, color(Color::Text));
        palette.setColor(QPalette::Disabled, role, color(Color::Disabled));
    }
    palette.setColor(QPalette::Base, color(Color::Surface));
    palette.setColor(QPalette::ToolTipBase, color(Color::Surface));
    palette.setColor(QPalette::AlternateBase, color(Color::Canvas));
    palette.setColor(QPalette::PlaceholderText, color(Color::Muted));
    palette.setColor(QPalette::Highlight, color(Color::Accent));
    palette.setColor(QPalette::HighlightedText, color(Color::OnAccent));
    palette.setColor(QPalette::Link, color(Color::Accent));
    return palette;
}

QString themeStyleSheet(bool dark) {
    QFile file(":/themes/spillway.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const Swatch& swatch : swatches) {
        sheet.replace(QString("@%1@").arg(swatch.name), QColor(dark ? swatch.dark : swatch.light).name());
    }
    return sheet.replace("@scheme@", dark ? "dark" : "light");
}

} // namespace

void applyTheme(Scheme scheme) {
    ThemeState& state = themeState();
    if (!state.desktopIsDark) {
        state.desktopIsDark = QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F;
    }
    if (!state.dark) {
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        font.setPixelSize(13);
        font.setHintingPreference(QFont::PreferVerticalHinting);
        QApplication::setFont(font);
    }
    state.chosen = scheme;
    const bool dark = scheme == Scheme::System ? *state.desktopIsDark : scheme == Scheme::Dark;
    if (std::exchange(state.dark, dark) != dark) {
        QApplication::setPalette(themePalette());
        qApp->setStyleSheet(themeStyleSheet(dark));
    }
}

void setDesktopIsDark(bool dark) {
    themeState().desktopIsDark = dark;
    applyTheme(themeState().chosen);
}

QColor color(Color name) {
    const Swatch& swatch = swatches.at(static_cast<size_t>(name));
    return {themeState().dark.value_or(false) ? swatch.dark : swatch.light};
}

QColor toneColor(Tone tone) {
    constexpr std::array colors{Color::Muted, Color::Accent, Color::Good, Color::Warning, Color::Bad};
    return color(colors.at(static_cast<size_t>(tone)));
}

QColor toneBackground(Tone tone) {
    constexpr std::array colors{Color::Hover, Color::AccentSoft, Color::GoodSoft, Color::WarningSoft, Color::BadSoft};
    return color(colors.at(static_cast<size_t>(tone)));
}

void setStyleProperty(QWidget* widget, const char* name, const QVariant& value) {
    if (widget->property(name) == value) {
        return;
    }
    widget->setProperty(name, value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

void setTone(QWidget* widget, Tone tone) {
    constexpr std::array names{"neutral", "accent", "good", "warning", "bad"};
    setStyleProperty(widget, "tone", QString(names.at(static_cast<size_t>(tone))));
}

} // namespace spillway::ui
