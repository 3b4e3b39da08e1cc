#include "base/translate.h"

#include <atomic>

namespace spillway {
namespace {
std::atomic<Translator> installedTranslator = nullptr;
} // namespace

Message translate(const char* context, const char* source) {
    const Translator translator = installedTranslator;
    return Message(translator != nullptr ? translator(context, source) : source);
}

void setTranslator(Translator translator) {
    installedTranslator = translator;
}

} // namespace spillway
