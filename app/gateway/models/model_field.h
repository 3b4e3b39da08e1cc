#pragma once

#include "http/body.h"

namespace spillway::gateway {

/// What a gateway needs to know of a request's JSON body.
struct ModelField {
    enum class Verdict { Found, InvalidJson, Missing };

    Verdict verdict = Verdict::Missing;
    std::string model;        ///< Unescaped.
    std::string_view written; ///< As it stands in the body, with its quotes.
    bool streams = false;
    size_t inputs = 1; ///< The texts in "input", if that is a batch.
};

/// Validates a whole body and finds its model. Of a key that stands twice the last counts, as in Rolter. Earlier models
/// are blanked out of the body, since an upstream that picked one of them would bypass the key's list of models.
ModelField readModelField(http::Body& body);

} // namespace spillway::gateway
