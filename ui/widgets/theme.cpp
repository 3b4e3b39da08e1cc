#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontInfo>
#include <QPalette>
#include <QRegularExpression>
#include <QStyle>
#include <QWidget>

#include <algorithm>
#include <array>
#include <optional>

namespace spillway::ui {
namespace {

struct Swatch {
    const char* name; ///< The style sheet says @name@.
    QRgb light;
    QRgb dark;
    QRgb starkLight;
    QRgb starkDark;
};

// In the order of Color.
// clang-format off
constexpr std::array<Swatch, 20> swatches{{
    {"canvas",      0xf4f5f7, 0x14171c, 0xffffff, 0x000000},
    {"surface",     0xffffff, 0x1c2027, 0xffffff, 0x000000},
    {"hover",       0xeef0f4, 0x272c36, 0xe4e4e4, 0x2a2a2a},
    {"line",        0xdde1e7, 0x2f3540, 0x595959, 0xa6a6a6},
    {"outline",     0x858e9d, 0x6b7484, 0x000000, 0xffffff},
    {"text",        0x1b2130, 0xe7eaf0, 0x000000, 0xffffff},
    {"muted",       0x5d6677, 0x9da6b5, 0x262626, 0xe6e6e6},
    {"disabled",    0x9aa1ad, 0x666e7c, 0x666666, 0x999999},
    {"accent",      0x1a62d3, 0x6ea4ff, 0x003a99, 0x9cc4ff},
    {"accentHover", 0x1552b3, 0x8db8ff, 0x002866, 0xc6dcff},
    {"accentSoft",  0xe7effc, 0x1e2c47, 0xe0ebff, 0x0d1c38},
    {"onAccent",    0xffffff, 0x0f1420, 0xffffff, 0x000000},
    {"good",        0x157540, 0x5bd398, 0x004d24, 0x7df0b4},
    {"goodSoft",    0xe3f5ea, 0x173226, 0xdff5e7, 0x062415},
    {"warning",     0x855400, 0xf0c060, 0x5c3900, 0xffd980},
    {"warningSoft", 0xfdf2dc, 0x352b15, 0xfdf0d5, 0x2b1f05},
    {"bad",         0xbf2a2a, 0xff8a84, 0x8f0000, 0xffaba6},
    {"badSoft",     0xfdeaea, 0x3c1f21, 0xfde6e6, 0x330c0e},
    {"violet",      0x7a45c9, 0xbb9af7, 0x4f1c9c, 0xd4bcff},
    {"teal",        0x0b7585, 0x56c8d8, 0x004a55, 0x82e6f5},
}};
// clang-format on

constexpr int usualFontPixels = 13;

struct Look {
    bool isDark = false;
    /// In high contrast.
    bool isStark = false;

    bool operator==(const Look&) const = default;
};

struct ThemeState {
    Scheme chosen = Scheme::System;
    std::optional<Look> desktop;
    std::optional<Look> shown;
    double textScale = 1;
    int fontPixels = usualFontPixels;
};

ThemeState& themeState() {
    static ThemeState state;
    return state;
}

Look& desktopLook() {
    std::optional<Look>& look = themeState().desktop;
    if (!look) {
        const int ground = QApplication::palette().color(QPalette::Window).lightness();
        const int ink = QApplication::palette().color(QPalette::WindowText).lightness();
        // Only a high-contrast theme puts pure white on pure black.
        look = Look{.isDark = ground < 128, .isStark = ground == 0 && ink == 255};
    }
    return *look;
}

QColor colorOf(const Swatch& swatch) {
    const Look look = themeState().shown.value_or(Look());
    if (look.isStark) {
        return {look.isDark ? swatch.starkDark : swatch.starkLight};
    }
    return {look.isDark ? swatch.dark : swatch.light};
}

void adoptDesktopFont() {
    QFont font = QApplication::font();
    const double wanted = std::max(QFontInfo(font).pixelSize(), usualFontPixels) * themeState().textScale;
    themeState().fontPixels = qRound(std::clamp<double>(wanted, usualFontPixels, 2 * usualFontPixels));
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(themeState().fontPixels);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setFont(font);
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
        sheet.replace(QString("@%1@").arg(swatch.name), colorOf(swatch).name());
    }
    static const QRegularExpression length("(font-size|min-height): (\\d+)px");
    for (auto match = length.match(sheet); match.hasMatch(); match = length.match(sheet, match.capturedEnd())) {
        const int usual = match.captured(2).toInt();
        // A height grows by what its one or two lines do, so that it stays in step with that of the focused control.
        const int grown =
            match.captured(1) == "font-size" ? textPixels(usual) : usual + (usual > 40 ? 2 : 1) * (textPixels(20) - 20);
        sheet.replace(match.capturedStart(2), match.capturedLength(2), QString::number(grown));
    }
    return sheet.replace("@scheme@", dark ? "dark" : "light");
}

} // namespace

void applyTheme(Scheme scheme) {
    ThemeState& state = themeState();
    Look look = desktopLook();
    if (!state.shown) {
        QApplication::setStyle("Fusion");
        adoptDesktopFont();
    }
    state.chosen = scheme;
    look.isDark = scheme == Scheme::System ? look.isDark : scheme == Scheme::Dark;
    if (std::exchange(state.shown, look) != look) {
        QApplication::setPalette(themePalette());
        qApp->setStyleSheet(themeStyleSheet(look.isDark));
    }
}

void setDesktopIsDark(bool dark) {
    desktopLook().isDark = dark;
    applyTheme(themeState().chosen);
}

void setDesktopWantsContrast(bool high) {
    desktopLook().isStark = high;
    applyTheme(themeState().chosen);
}

void setDesktopTextScale(double factor) {
    themeState().textScale = factor;
}

int textPixels(int usual) {
    return (usual * themeState().fontPixels + usualFontPixels / 2) / usualFontPixels;
}

QColor color(Color name) {
    return colorOf(swatches.at(static_cast<size_t>(name)));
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
