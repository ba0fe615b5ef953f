/* The network's inner loop. Once built, it is imported in place of its twin, `accumulator.py`.
 *
 * The loops are plain C that compilers vectorise. Sums are unsigned, so that an outlandish set
 * wraps them, as it does the twin's, where signed ones would be undefined. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>

#define MOST_LAYERS 8
#define MOST_UNITS 2048
#define WORD 4 /* Cells are compared four at a time. */

#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static __forceinline
#define restrict __restrict
#endif

typedef struct {
    const int16_t *weights; /* The first layer's by input, the others' by unit. */
    const uint32_t *biases;
    int inputs, units, shift;
    int for_value; /* How many of its units, from the first, the first output depends on. */
} Layer;

typedef struct {
    PyObject_HEAD
    PyObject *owner; /* Keeps the weights alive. */
    Py_buffer cells, spans; /* Written to, though a `vec` lends its buffer as read-only. */
    int depth;
    Layer layers[MOST_LAYERS];
    int16_t row[MOST_UNITS];
    uint32_t sums[MOST_UNITS]; /* The first layer's, for that row. */
} Accumulator;

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>
#define AVX2 __attribute__((target("avx2")))

/* Adds rows to the sums of whole blocks of 64 units, and returns how many units that is. One
 * instruction multiplies and adds two interleaved rows, which no compiler finds by itself. */
AVX2 static int add_blocks(const Layer *layer, const int *rows, const int16_t *changes, int count,
                           uint32_t *sums) {
    int unit = 0;
    for (; unit + 64 <= layer->units; unit += 64) {
        __m256i low[4] = {{0}}, high[4] = {{0}}, *out = (__m256i *)(sums + unit);
        for (int index = 0; index < count; index += 2) {
            const __m256i *a = (const __m256i *)(layer->weights + rows[index] + unit);
            const __m256i *b = (const __m256i *)(layer->weights + rows[index + 1] + unit);
            int32_t pair;
            memcpy(&pair, changes + index, sizeof pair);
            const __m256i by = _mm256_set1_epi32(pair);
            for (int part = 0; part < 4; part++) {
                __m256i one = _mm256_loadu_si256(a + part), two = _mm256_loadu_si256(b + part);
                __m256i first = _mm256_madd_epi16(_mm256_unpacklo_epi16(one, two), by);
                __m256i second = _mm256_madd_epi16(_mm256_unpackhi_epi16(one, two), by);
                low[part] = _mm256_add_epi32(low[part], first);
                high[part] = _mm256_add_epi32(high[part], second);
            }
        }
        for (int at = 0; at < 8; at++) {
            __m256i added = at % 2 ? _mm256_permute2x128_si256(low[at / 2], high[at / 2], 0x31)
                                   : _mm256_permute2x128_si256(low[at / 2], high[at / 2], 0x20);
            _mm256_storeu_si256(out + at, _mm256_add_epi32(_mm256_loadu_si256(out + at), added));
        }
    }
    return unit;
}
#else
#define add_blocks(...) 0
#endif

/* Takes in the spans of cells that were written, leaves them zero, and adds what changed to the
 * sums. No branch depends on which cells those are. */
INLINE void update(Accumulator *self, int avx2) {
    const Layer *layer = &self->layers[0];
    const int inputs = layer->inputs, units = layer->units;
    int16_t *restrict cells = self->cells.buf, *restrict row = self->row;
    uint16_t *spans = self->spans.buf;
    int words[MOST_UNITS / WORD + 1], rows[MOST_UNITS + 3], word_count = 0, count = 0;
    int16_t before[MOST_UNITS + WORD], changes[MOST_UNITS + 3];
    for (int span = 0; span < spans[0] && 2 * span + 2 < self->spans.len / 2; span++) {
        int start = spans[2 * span + 1];
        int end = spans[2 * span + 2] < inputs ? spans[2 * span + 2] : inputs;
        for (int at = start; at + WORD <= end && word_count < MOST_UNITS / WORD; at += WORD) {
            uint64_t now, old;
            memcpy(&now, cells + at, sizeof now);
            memcpy(&old, row + at, sizeof old);
            memcpy(before + word_count * WORD, &old, sizeof old);
            memcpy(row + at, &now, sizeof now);
            memset(cells + at, 0, sizeof now);
            words[word_count] = at;
            word_count += now != old;
        }
    }
    spans[0] = 0;
    for (int word = 0; word < word_count; word++) {
        for (int step = 0; step < WORD; step++) {
            int at = words[word] + step;
            rows[count] = at * units;
            changes[count] = (int16_t)(row[at] - before[word * WORD + step]);
            count += changes[count] != 0;
        }
    }
    /* Four rows at a time, so that the sums are loaded and stored less often. */
    for (int spare = count; spare < count + 3; spare++) rows[spare] = changes[spare] = 0;
    uint32_t *restrict sums = self->sums;
    const int done = avx2 ? add_blocks(layer, rows, changes, count, sums) : 0;
    for (int index = 0; index < count && done < units; index += 4) {
        const int16_t *weights = layer->weights, *by = changes + index;
        const int16_t *a = weights + rows[index], *b = weights + rows[index + 1];
        const int16_t *c = weights + rows[index + 2], *d = weights + rows[index + 3];
        for (int unit = done; unit < units; unit++) {
            sums[unit] += (uint32_t)(by[0] * a[unit]) + (uint32_t)(by[1] * b[unit]) +
                          (uint32_t)(by[2] * c[unit]) + (uint32_t)(by[3] * d[unit]);
        }
    }
}

INLINE int16_t rectify(uint32_t sum, int shift) {
    int32_t value = (int32_t)sum >> shift;
    value = value < 0 ? 0 : value;
    return (int16_t)(value > INT16_MAX ? INT16_MAX : value);
}

/* A later layer's first `units` sums, in fours, from its first `inputs` signals. Python builds
 * with -fwrapv, under which a sum of `int`s as an index would keep the loop from being vectorised. */
INLINE void multiply(const Layer *layer, const int16_t *signal, size_t inputs, int units,
                     uint32_t *sums) {
    const size_t row = layer->inputs;
    for (int unit = 0; unit < units; unit += 4) {
        const int16_t *weights = layer->weights + unit * row;
        uint32_t a = 0, b = 0, c = 0, d = 0;
        for (size_t at = 0; at < inputs; at++) {
            a += (uint32_t)(signal[at] * weights[at]);
            b += (uint32_t)(signal[at] * weights[row + at]);
            c += (uint32_t)(signal[at] * weights[2 * row + at]);
            d += (uint32_t)(signal[at] * weights[3 * row + at]);
        }
        sums[unit] = layer->biases[unit] + a;
        sums[unit + 1] = layer->biases[unit + 1] + b;
        sums[unit + 2] = layer->biases[unit + 2] + c;
        sums[unit + 3] = layer->biases[unit + 3] + d;
    }
}

/* Leaves the last layer's sums in `sums`: all of them, or only the first. */
INLINE void propagate(Accumulator *self, int avx2, int all, uint32_t *sums) {
    int16_t signal[MOST_UNITS];
    update(self, avx2);
    for (int index = 1; index < self->depth; index++) {
        const Layer *layer = &self->layers[index];
        const uint32_t *below = index == 1 ? self->sums : sums;
        const int inputs = all ? layer->inputs : layer[-1].for_value, shift = layer[-1].shift;
        for (int at = 0; at < inputs; at++) signal[at] = rectify(below[at], shift);
        multiply(layer, signal, inputs, all ? layer->units : layer->for_value, sums);
    }
}

static void run_anywhere(Accumulator *self, int all, uint32_t *sums) {
    propagate(self, 0, all, sums);
}

static void (*run)(Accumulator *, int, uint32_t *) = run_anywhere;

#ifdef AVX2
AVX2 static void run_avx2(Accumulator *self, int all, uint32_t *sums) {
    propagate(self, 1, all, sums);
}
#endif

static PyObject *value(Accumulator *self, PyObject *unused) {
    uint32_t sums[MOST_UNITS];
    run(self, 0, sums);
    return PyLong_FromLong((int32_t)sums[0] >> self->layers[self->depth - 1].shift);
}

static PyObject *outputs(Accumulator *self, PyObject *unused) {
    const Layer *last = &self->layers[self->depth - 1];
    uint32_t sums[MOST_UNITS];
    run(self, 1, sums);
    PyObject *list = PyList_New(last->units);
    for (int unit = 0; list && unit < last->units; unit++) {
        PyObject *output = PyLong_FromLong((int32_t)sums[unit] >> last->shift);
        if (output) PyList_SET_ITEM(list, unit, output);
        else Py_CLEAR(list);
    }
    return list;
}

static PyObject *row(Accumulator *self, PyObject *unused) {
    uint32_t sums[MOST_UNITS];
    run(self, 0, sums);
    return PyBytes_FromStringAndSize((char *)self->row, 2 * self->layers[0].inputs);
}

/* Whether the layers fit the cells and each other. The loops above trust that they do. */
static int take_layers(Accumulator *self) {
    Py_ssize_t inputs = self->cells.len / 2, depth = PyTuple_GET_SIZE(self->owner);
    if (depth < 2 || depth > MOST_LAYERS || inputs > MOST_UNITS || self->spans.len < 2) return 0;
    for (self->depth = 0; self->depth < depth; self->depth++) {
        PyObject *given = PyTuple_GET_ITEM(self->owner, self->depth), *weights, *biases;
        int shift;
        if (!PyArg_ParseTuple(given, "SSi", &weights, &biases, &shift)) return 0;
        Py_ssize_t units = PyBytes_GET_SIZE(biases) / 4;
        if (!units || units > MOST_UNITS || units % 4) return 0;
        if (PyBytes_GET_SIZE(weights) != 2 * inputs * units || shift < 0 || shift > 31) return 0;
        self->layers[self->depth] = (Layer){
            (const int16_t *)PyBytes_AS_STRING(weights), (const uint32_t *)PyBytes_AS_STRING(biases),
            (int)inputs, (int)units, shift, (int)units};
        inputs = units;
    }
    Layer *last = &self->layers[depth - 1];
    last->for_value = 1;
    while (last[-1].for_value && !last->weights[last[-1].for_value - 1]) last[-1].for_value--;
    return 1;
}

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    Accumulator *self = (Accumulator *)type->tp_alloc(type, 0);
    PyObject *layers;
    if (self && PyArg_ParseTuple(arguments, "O!y*y*", &PyTuple_Type, &layers, &self->cells,
                                 &self->spans)) {
        self->owner = Py_NewRef(layers);
        if (take_layers(self)) {
            memcpy(self->sums, self->layers[0].biases, 4 * (size_t)self->layers[0].units);
            return (PyObject *)self;
        }
        PyErr_SetString(PyExc_ValueError, "the layers do not fit the cells or each other");
    }
    Py_XDECREF(self);
    return NULL;
}

static void destroy(Accumulator *self) {
    PyBuffer_Release(&self->cells);
    PyBuffer_Release(&self->spans);
    Py_XDECREF(self->owner);
    Py_TYPE(self)->tp_free(self);
}

static PyMethodDef methods[] = {
    {"value", (PyCFunction)value, METH_NOARGS, "The first output."},
    {"outputs", (PyCFunction)outputs, METH_NOARGS, "All the outputs."},
    {"row", (PyCFunction)row, METH_NOARGS, "All the inputs."},
    {NULL}};

static PyTypeObject type = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "rokoko.bots.accumulator.Accumulator",
    .tp_basicsize = sizeof(Accumulator), .tp_flags = Py_TPFLAGS_DEFAULT, .tp_new = create,
    .tp_dealloc = (destructor)destroy, .tp_methods = methods};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "rokoko.bots.accumulator"};

PyMODINIT_FUNC PyInit_accumulator(void) {
#ifdef AVX2
    if (__builtin_cpu_supports("avx2")) run = run_avx2;
#endif
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddType(module, &type) < 0) Py_CLEAR(module);
    return module;
}
