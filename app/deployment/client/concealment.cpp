#include "deployment/client/concealment.h"

#include <QRegularExpression>
#include <QStringList>

#include <mutex>
#include <vector>

namespace spillway::deployment {

struct ConcealedSecret {
    QRegularExpression spellings;
    bool isShort = false;
};

namespace {

struct KnownSecrets {
    std::mutex lock;
    std::vector<std::weak_ptr<const ConcealedSecret>> all;
};

KnownSecrets& knownSecrets() {
    static KnownSecrets known;
    return known;
}

QString anySpellingOf(char32_t letter) {
    const QString plain = QString::fromUcs4(&letter, 1);
    QString inUrl;
    for (const QByteArray& byte : plain.toUtf8().toHex(' ').split(' ')) {
        inUrl += "%(?:25)*" + byte;
    }
    QString inJson;
    for (const QChar unit : plain) {
        inJson += R"(\\+u)" + QString::number(unit.unicode(), 16).rightJustified(4, '0');
    }
    QStringList ways{inUrl, inJson, "&#x?[0-9a-f]+;", QRegularExpression::escape(plain)};
    if (!QChar::isLetterOrNumber(letter)) {
        ways << "&[a-z]+;" << R"(\\+)" + QRegularExpression::escape(plain) << "[-+_ ]";
    }
    return "(?:" + ways.join('|') + ')';
}

QString anySpellingOf(const QString& text) {
    QString pattern;
    for (const char32_t letter : text.toUcs4()) {
        pattern += anySpellingOf(letter);
    }
    return pattern;
}

/// A long secret is known by its start too, because servers cut what they quote.
QString spellingsOf(const QString& secret) {
    constexpr qsizetype start = 20;
    constexpr qsizetype longestWhole = 128;
    QStringList ways;
    if (secret.size() <= longestWhole) {
        ways << anySpellingOf(secret);
    }
    if (secret.size() > start) {
        ways << anySpellingOf(secret.left(start)) + R"([^\s"'<>]*)";
    }
    const QByteArray bytes = secret.toUtf8().left(start);
    ways << bytes.toHex() + "[0-9a-f]*";
    // Base64 spells three bytes at a time, and the secret may begin at any of the three.
    for (qsizetype skipped = 0; skipped < 3; ++skipped) {
        const QByteArray whole = bytes.mid(skipped, (bytes.size() - skipped) / 3 * 3);
        if (!whole.isEmpty()) {
            ways << R"([\w+-]{0,4})" + anySpellingOf(QString(whole.toBase64())) + R"([\w+/=%-]*)";
        }
    }
    return ways.join('|');
}

QString withoutKnownSecrets(QString text, bool shortOnes) {
    KnownSecrets& known = knownSecrets();
    const std::scoped_lock held(known.lock);
    for (const auto& each : known.all) {
        if (const Concealment secret = each.lock(); secret && secret->isShort == shortOnes) {
            text.replace(secret->spellings, "…");
        }
    }
    return text;
}

} // namespace

Concealment conceal(const QString& secret) {
    const bool isShort = secret.size() < 8;
    const QString pattern = isShort
                                ? R"((?:(?<![a-z0-9])|(?<=%[0-9a-f]{2}))(?:)" + spellingsOf(secret) + ")(?![a-z0-9])"
                                : spellingsOf(secret);
    auto concealed = std::make_shared<const ConcealedSecret>(
        ConcealedSecret{QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), isShort});
    KnownSecrets& known = knownSecrets();
    const std::scoped_lock held(known.lock);
    std::erase_if(known.all, [](const auto& each) { return each.expired(); });
    known.all.emplace_back(concealed);
    return concealed;
}

QString withoutSecrets(QString text) {
    static const QRegularExpression credential(R"(rolter_(?:sess|api|mfa|enrol)_[0-9a-f]{16,}|\bsk-[\w-]{20,})"
                                               R"(|(?<=Bearer )[\w.~+/=-]{16,}|(?<=://)[^\s/@]+(?=@))");
    return withoutKnownSecrets(std::move(text), false).replace(credential, "…");
}

QString withoutAnySecret(QString text) {
    return withoutKnownSecrets(withoutSecrets(std::move(text)), true);
}

} // namespace spillway::deployment
