#over_fsdp = dense<[[0, 1]]> : tensor<1x2xi64>
module @eval attributes {mhlo.num_partitions = 2 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["fsdp"=2]>
  func.func public @main(
    %arg0: tensor<48x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg1: tensor<48x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg2: tensor<2x16x32xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg3: tensor<2x16x2x2x4xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}, {}, {}]>},
    %arg4: tensor<2x16x48xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg5: tensor<2x16x24xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg6: tensor<2x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg7: tensor<2x16x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg8: tensor<2x4x2x2x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}, {}, {}]>},
    %arg9: tensor<2x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg10: tensor<16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>},
    %arg11: tensor<48x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg12: tensor<48x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg13: tensor<2x16x32xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg14: tensor<2x16x2x2x4xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}, {}, {}]>},
    %arg15: tensor<2x16x48xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg16: tensor<2x16x24xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg17: tensor<2x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg18: tensor<2x16x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg19: tensor<2x4x2x2x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}, {}, {}]>},
    %arg20: tensor<2x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg21: tensor<16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>},
    %arg22: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg23: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg24: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg25: tensor<2x32xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg26: tensor<2x32xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg27: tensor<2x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg28: tensor<2x32xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg29: tensor<2x32xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg30: tensor<2x32xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>}
  ) -> (
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>}
  ) {
    %out0, %out1, %out2, %out3, %out4 = sdy.manual_computation(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25, %arg26, %arg27, %arg28, %arg29, %arg30)
        in_shardings=[<@mesh, [{"fsdp"}, {}]>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}, {}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}, {}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}]>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}, {}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}, {}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}]>, <@mesh, []>, <@mesh, []>, <@mesh, []>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{"fsdp"}, {}]>]
        out_shardings=[<@mesh, []>, <@mesh, []>, <@mesh, []>, <@mesh, []>, <@mesh, []>]
        manual_axes={"fsdp"} (%v0: tensor<24x16xui16>, %v1: tensor<24x16xui16>, %v2: tensor<2x8x32xui16>, %v3: tensor<2x8x2x2x4xui16>, %v4: tensor<2x8x48xui16>, %v5: tensor<2x8x24xui16>, %v6: tensor<2x16xui16>, %v7: tensor<2x8x2xf32>, %v8: tensor<2x2x2x2x2xf32>, %v9: tensor<2x16xui16>, %v10: tensor<16xui16>, %v11: tensor<24x16xui16>, %v12: tensor<24x16xui16>, %v13: tensor<2x8x32xui16>, %v14: tensor<2x8x2x2x4xui16>, %v15: tensor<2x8x48xui16>, %v16: tensor<2x8x24xui16>, %v17: tensor<2x16xui16>, %v18: tensor<2x8x2xf32>, %v19: tensor<2x2x2x2x2xf32>, %v20: tensor<2x16xui16>, %v21: tensor<16xui16>, %v22: tensor<i32>, %v23: tensor<i32>, %v24: tensor<i32>, %v25: tensor<1x32xi32>, %v26: tensor<1x32xi32>, %v27: tensor<1x32xf32>, %v28: tensor<1x32xi32>, %v29: tensor<1x32xi32>, %v30: tensor<1x32xi32>) {
      %v31 = "stablehlo.all_gather"(%v0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = #over_fsdp, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<24x16xui16>) -> tensor<48x16xui16>
      %v32 = stablehlo.constant dense<0> : tensor<i32>
      %v33 = stablehlo.constant dense<48> : tensor<i32>
      %v34 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v35 = stablehlo.compare GE, %v25, %v34 : (tensor<1x32xi32>, tensor<1x32xi32>) -> tensor<1x32xi1>
      %v36 = stablehlo.broadcast_in_dim %v33, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v37 = stablehlo.compare LT, %v25, %v36 : (tensor<1x32xi32>, tensor<1x32xi32>) -> tensor<1x32xi1>
      %v38 = stablehlo.and %v35, %v37 : tensor<1x32xi1>
      %v39 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v40 = stablehlo.subtract %v25, %v39 : tensor<1x32xi32>
      %v41 = "stablehlo.gather"(%v31, %v40) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 16>}> : (tensor<48x16xui16>, tensor<1x32xi32>) -> tensor<1x32x16xui16>
      %v42 = stablehlo.constant dense<0> : tensor<ui16>
      %v43 = stablehlo.broadcast_in_dim %v42, dims = [] : (tensor<ui16>) -> tensor<1x32x16xui16>
      %v44 = stablehlo.broadcast_in_dim %v38, dims = [0, 1] : (tensor<1x32xi1>) -> tensor<1x32x16xi1>
      %v45 = stablehlo.select %v44, %v41, %v43 : (tensor<1x32x16xi1>, tensor<1x32x16xui16>, tensor<1x32x16xui16>) -> tensor<1x32x16xui16>
      %v46 = stablehlo.convert %v45 : (tensor<1x32x16xui16>) -> tensor<1x32x16xi32>
      %v47 = stablehlo.constant dense<16> : tensor<i32>
      %v48 = stablehlo.broadcast_in_dim %v47, dims = [] : (tensor<i32>) -> tensor<1x32x16xi32>
      %v49 = stablehlo.shift_left %v46, %v48 : tensor<1x32x16xi32>
      %v50 = stablehlo.bitcast_convert %v49 : (tensor<1x32x16xi32>) -> tensor<1x32x16xf32>
      %v51 = stablehlo.constant dense<1.60000000e1> : tensor<f32>
      %v52 = stablehlo.constant dense<9.99999997e-7> : tensor<f32>
      %v53 = stablehlo.constant dense<2.00000000e0> : tensor<f32>
      %v54 = stablehlo.constant dense<[683565275, 6835652]> : tensor<2xi32>
      %v55 = stablehlo.constant dense<[5.76431632e-1, 7.55764306e-1]> : tensor<2xf32>
      %v56 = stablehlo.custom_call @palmc_cpu_v1(%v28, %v54, %v55) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[32,1,0]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"mul\",[0,1]]},{\"map\":[{\"cast\":\"f32\"},[2]]},{\"map\":[{\"cast\":\"f32\"},[0]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"mul\",[4,5]]},{\"map\":[\"add\",[3,6]]},{\"constant\":[818483163,\"f32\"]},{\"map\":[\"mul\",[7,8]]}],\"stores\":[{\"node\":9,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32xi32>, tensor<2xi32>, tensor<2xf32>) -> (tensor<1x32x2xf32>)
      %v57 = stablehlo.cosine %v56 : tensor<1x32x2xf32>
      %v58 = stablehlo.sine %v56 : tensor<1x32x2xf32>
      %v59 = stablehlo.reshape %v3 : (tensor<2x8x2x2x4xui16>) -> tensor<2x128xui16>
      %v60 = stablehlo.constant dense<0> : tensor<i32>
      %v61 = stablehlo.constant dense<2> : tensor<i32>
      %v152, %v153 = stablehlo.while(%v62 = %v60, %v63 = %v50) : tensor<i32>, tensor<1x32x16xf32>
      cond {
        %v154 = stablehlo.compare LT, %v62, %v61 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %v154 : tensor<i1>
      } do {
        %v64 = stablehlo.constant dense<1> : tensor<i32>
        %v65 = stablehlo.constant dense<0> : tensor<i32>
        %v66 = stablehlo.dynamic_slice %v2, %v62, %v65, %v65, sizes = [1, 8, 32] : (tensor<2x8x32xui16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x32xui16>
        %v67 = stablehlo.reshape %v66 : (tensor<1x8x32xui16>) -> tensor<8x32xui16>
        %v68 = stablehlo.constant dense<0> : tensor<i32>
        %v69 = stablehlo.dynamic_slice %v59, %v62, %v68, sizes = [1, 128] : (tensor<2x128xui16>, tensor<i32>, tensor<i32>) -> tensor<1x128xui16>
        %v70 = stablehlo.reshape %v69 : (tensor<1x128xui16>) -> tensor<8x2x2x4xui16>
        %v71 = stablehlo.constant dense<0> : tensor<i32>
        %v72 = stablehlo.dynamic_slice %v4, %v62, %v71, %v71, sizes = [1, 8, 48] : (tensor<2x8x48xui16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x48xui16>
        %v73 = stablehlo.reshape %v72 : (tensor<1x8x48xui16>) -> tensor<8x48xui16>
        %v74 = stablehlo.constant dense<0> : tensor<i32>
        %v75 = stablehlo.dynamic_slice %v5, %v62, %v74, %v74, sizes = [1, 8, 24] : (tensor<2x8x24xui16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x24xui16>
        %v76 = stablehlo.reshape %v75 : (tensor<1x8x24xui16>) -> tensor<8x24xui16>
        %v77 = stablehlo.constant dense<0> : tensor<i32>
        %v78 = stablehlo.dynamic_slice %v6, %v62, %v77, sizes = [1, 16] : (tensor<2x16xui16>, tensor<i32>, tensor<i32>) -> tensor<1x16xui16>
        %v79 = stablehlo.reshape %v78 : (tensor<1x16xui16>) -> tensor<16xui16>
        %v80 = stablehlo.constant dense<0> : tensor<i32>
        %v81 = stablehlo.dynamic_slice %v7, %v62, %v80, %v80, sizes = [1, 8, 2] : (tensor<2x8x2xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x2xf32>
        %v82 = stablehlo.reshape %v81 : (tensor<1x8x2xf32>) -> tensor<8x2xf32>
        %v83 = stablehlo.constant dense<0> : tensor<i32>
        %v84 = stablehlo.dynamic_slice %v8, %v62, %v83, %v83, %v83, %v83, sizes = [1, 2, 2, 2, 2] : (tensor<2x2x2x2x2xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x2x2x2xf32>
        %v85 = stablehlo.reshape %v84 : (tensor<1x2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
        %v86 = stablehlo.constant dense<0> : tensor<i32>
        %v87 = stablehlo.dynamic_slice %v9, %v62, %v86, sizes = [1, 16] : (tensor<2x16xui16>, tensor<i32>, tensor<i32>) -> tensor<1x16xui16>
        %v88 = stablehlo.reshape %v87 : (tensor<1x16xui16>) -> tensor<16xui16>
        %v89 = stablehlo.convert %v67 : (tensor<8x32xui16>) -> tensor<8x32xi32>
        %v90 = stablehlo.constant dense<16> : tensor<i32>
        %v91 = stablehlo.broadcast_in_dim %v90, dims = [] : (tensor<i32>) -> tensor<8x32xi32>
        %v92 = stablehlo.shift_left %v89, %v91 : tensor<8x32xi32>
        %v93 = stablehlo.bitcast_convert %v92 : (tensor<8x32xi32>) -> tensor<8x32xf32>
        %v94 = stablehlo.convert %v70 : (tensor<8x2x2x4xui16>) -> tensor<8x2x2x4xi32>
        %v95 = stablehlo.constant dense<16> : tensor<i32>
        %v96 = stablehlo.broadcast_in_dim %v95, dims = [] : (tensor<i32>) -> tensor<8x2x2x4xi32>
        %v97 = stablehlo.shift_left %v94, %v96 : tensor<8x2x2x4xi32>
        %v98 = stablehlo.bitcast_convert %v97 : (tensor<8x2x2x4xi32>) -> tensor<8x2x2x4xf32>
        %v99 = stablehlo.convert %v73 : (tensor<8x48xui16>) -> tensor<8x48xi32>
        %v100 = stablehlo.constant dense<16> : tensor<i32>
        %v101 = stablehlo.broadcast_in_dim %v100, dims = [] : (tensor<i32>) -> tensor<8x48xi32>
        %v102 = stablehlo.shift_left %v99, %v101 : tensor<8x48xi32>
        %v103 = stablehlo.bitcast_convert %v102 : (tensor<8x48xi32>) -> tensor<8x48xf32>
        %v104 = stablehlo.convert %v76 : (tensor<8x24xui16>) -> tensor<8x24xi32>
        %v105 = stablehlo.constant dense<16> : tensor<i32>
        %v106 = stablehlo.broadcast_in_dim %v105, dims = [] : (tensor<i32>) -> tensor<8x24xi32>
        %v107 = stablehlo.shift_left %v104, %v106 : tensor<8x24xi32>
        %v108 = stablehlo.bitcast_convert %v107 : (tensor<8x24xi32>) -> tensor<8x24xf32>
        %v109 = stablehlo.custom_call @palmc_cpu_v1(%v62, %v2, %v3, %v4, %v5, %v7) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[8,32],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":1,\"last\":1,\"stride\":256}],\"strides\":[32,1]}},{\"map\":[{\"cast\":\"f32\"},[0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[122,1]},\"sums\":false}]},{\"lengths\":[8,2,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":1,\"last\":1,\"stride\":128}],\"strides\":[16,8,4,1]}},{\"map\":[{\"cast\":\"f32\"},[0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":32,\"strides\":[122,8,4,1]},\"sums\":false}]},{\"lengths\":[8,48],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":4,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":1,\"last\":1,\"stride\":384}],\"strides\":[48,1]}},{\"map\":[{\"cast\":\"f32\"},[0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":48,\"strides\":[122,1]},\"sums\":false}]},{\"lengths\":[8,24],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":5,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":1,\"last\":1,\"stride\":192}],\"strides\":[24,1]}},{\"map\":[{\"cast\":\"f32\"},[0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":96,\"strides\":[122,1]},\"sums\":false}]},{\"lengths\":[8,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":1,\"last\":1,\"stride\":16}],\"strides\":[2,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":120,\"strides\":[122,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<i32>, tensor<2x8x32xui16>, tensor<2x8x2x2x4xui16>, tensor<2x8x48xui16>, tensor<2x8x24xui16>, tensor<2x8x2xf32>) -> (tensor<8x122xf32>)
        %v110 = "stablehlo.all_gather"(%v109) <{channel_handle = #stablehlo.channel_handle<handle = 2, type = 1>, replica_groups = #over_fsdp, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<8x122xf32>) -> tensor<16x122xf32>
        %v111 = stablehlo.slice %v110 [0:16, 0:32] : (tensor<16x122xf32>) -> tensor<16x32xf32>
        %v112 = stablehlo.slice %v110 [0:16, 32:48] : (tensor<16x122xf32>) -> tensor<16x16xf32>
        %v113 = stablehlo.reshape %v112 : (tensor<16x16xf32>) -> tensor<16x2x2x4xf32>
        %v114 = stablehlo.slice %v110 [0:16, 48:96] : (tensor<16x122xf32>) -> tensor<16x48xf32>
        %v115 = stablehlo.slice %v110 [0:16, 96:120] : (tensor<16x122xf32>) -> tensor<16x24xf32>
        %v116 = stablehlo.slice %v110 [0:16, 120:122] : (tensor<16x122xf32>) -> tensor<16x2xf32>
        %v117 = stablehlo.convert %v79 : (tensor<16xui16>) -> tensor<16xi32>
        %v118 = stablehlo.constant dense<16> : tensor<i32>
        %v119 = stablehlo.broadcast_in_dim %v118, dims = [] : (tensor<i32>) -> tensor<16xi32>
        %v120 = stablehlo.shift_left %v117, %v119 : tensor<16xi32>
        %v121 = stablehlo.bitcast_convert %v120 : (tensor<16xi32>) -> tensor<16xf32>
        %v122 = stablehlo.custom_call @palmc_cpu_v1(%v63) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,16],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"map\":[\"mul\",[0,0]]},{\"reduce\":[\"sum\",1]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[32,1,0]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<1x32x16xf32>) -> (tensor<1x32xf32>)
        %v123 = stablehlo.custom_call @palmc_cpu_v1(%v63, %v122, %v62, %v6) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,16],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[32,1,0]}},{\"constant\":[1098907648,\"f32\"]},{\"map\":[\"div\",[1,2]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[3,4]]},{\"map\":[\"rsqrt\",[5]]},{\"map\":[\"mul\",[0,6]]},{\"load\":{\"buffer\":4,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":3,\"last\":1,\"stride\":16}],\"strides\":[0,0,1]}},{\"map\":[{\"cast\":\"f32\"},[8]]},{\"map\":[\"mul\",[7,9]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<1x32xf32>, tensor<i32>, tensor<2x16xui16>) -> (tensor<1x32x16xf32>)
        %v124 = stablehlo.custom_call @palmc_cpu_v1(%v110, %v123) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,2,16],\"batch\":[],\"rows\":[2],\"columns\":[0,1],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":120,\"strides\":[0,0,1,122]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,0,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<16x122xf32>, tensor<1x32x16xf32>) -> (tensor<1x32x2xf32>)
        %v125 = stablehlo.custom_call @palmc_cpu_v1(%v123, %v110) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,32,16],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,122]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1024,32,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<16x122xf32>) -> (tensor<1x32x32xf32>)
        %v126 = stablehlo.slice %v125 [0:1, 0:32, 0:16] : (tensor<1x32x32xf32>) -> tensor<1x32x16xf32>
        %v127 = stablehlo.reshape %v126 : (tensor<1x32x16xf32>) -> tensor<1x32x2x2x4xf32>
        %v128 = stablehlo.slice %v125 [0:1, 0:32, 16:24] : (tensor<1x32x32xf32>) -> tensor<1x32x8xf32>
        %v129 = stablehlo.reshape %v128 : (tensor<1x32x8xf32>) -> tensor<1x32x2x4xf32>
        %v130 = stablehlo.slice %v125 [0:1, 0:32, 24:32] : (tensor<1x32x32xf32>) -> tensor<1x32x8xf32>
        %v131 = stablehlo.reshape %v130 : (tensor<1x32x8xf32>) -> tensor<1x32x2x4xf32>
        %v132 = "stablehlo.all_gather"(%v85) <{channel_handle = #stablehlo.channel_handle<handle = 3, type = 1>, replica_groups = #over_fsdp, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<2x2x2x2xf32>) -> tensor<4x2x2x2xf32>
        %v133 = stablehlo.custom_call @palmc_cpu_v1(%v124) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,1]}},{\"constant\":[1073741824,\"f32\"]},{\"map\":[\"mul\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x2xf32>) -> (tensor<1x32x2xf32>)
        %v134 = stablehlo.custom_call @palmc_cpu_v1(%v133, %v132) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,4,2,2,2],\"batch\":[],\"rows\":[0,1],\"columns\":[2,3,4],\"depth\":[5],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,0,0,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,8,4,2,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,4,2,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : (tensor<1x32x2xf32>, tensor<4x2x2x2xf32>) -> (tensor<1x32x4x2x2xf32>)
        %v135 = stablehlo.custom_call @palmc_cpu_v1(%v125, %v134, %v57, %v58) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,2,2,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1024,32,8,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,2,1,4]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,0,0,1]}},{\"map\":[\"mul\",[2,3]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":2,\"strides\":[1024,32,8,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":8,\"strides\":[512,16,2,1,4]}},{\"map\":[\"add\",[5,6]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,0,0,1]}},{\"map\":[\"mul\",[7,8]]},{\"map\":[\"sub\",[4,9]]},{\"map\":[\"mul\",[7,3]]},{\"map\":[\"mul\",[2,8]]},{\"map\":[\"add\",[11,12]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,8,4,1]},\"sums\":false},{\"node\":13,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":2,\"strides\":[512,16,8,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : (tensor<1x32x32xf32>, tensor<1x32x4x2x2xf32>, tensor<1x32x2xf32>, tensor<1x32x2xf32>) -> (tensor<1x32x2x2x4xf32>)
        %v136 = stablehlo.custom_call @palmc_cpu_v1(%v125, %v57, %v58) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,2,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":16,\"strides\":[1024,32,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,0,1]}},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":18,\"strides\":[1024,32,4,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,0,1]}},{\"map\":[\"mul\",[3,4]]},{\"map\":[\"sub\",[2,5]]},{\"map\":[\"mul\",[3,1]]},{\"map\":[\"mul\",[0,4]]},{\"map\":[\"add\",[7,8]]}],\"stores\":[{\"node\":6,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[256,8,4,1]},\"sums\":false},{\"node\":9,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":2,\"strides\":[256,8,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x32x32xf32>, tensor<1x32x2xf32>, tensor<1x32x2xf32>) -> (tensor<1x32x2x4xf32>)
        %v137, %v138 = stablehlo.custom_call @palmc_cpu_v1(%v136, %v125, %v28, %v29, %v135) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"attention\":{\"lengths\":[1,2,32,2,32,4],\"heads\":[0,1],\"queries\":[2,3],\"keys\":[4],\"over\":[5],\"features\":[5],\"scale\":0.5,\"causal\":true,\"window\":null,\"soft_cap\":null,\"query\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,8,16,4,0,1]},\"key\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[256,4,0,0,8,1]},\"value\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":24,\"strides\":[1024,4,0,0,32,1]},\"query_places\":{\"position\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[32,0,1,0,0,0]},\"document\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[32,0,1,0,0,0]}},\"key_places\":{\"position\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[32,0,0,0,1,0]},\"document\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[32,0,0,0,1,0]}},\"output\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,8,16,4,0,1]},\"log_sum\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[128,2,4,1,0,0]},\"gradients\":null}}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x32x2x4xf32>, tensor<1x32x32xf32>, tensor<1x32xi32>, tensor<1x32xi32>, tensor<1x32x2x2x4xf32>) -> (tensor<1x32x2x2x4xf32>, tensor<1x32x2x2xf32>)
        %v139 = stablehlo.custom_call @palmc_cpu_v1(%v137, %v110) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,16,2,2,4],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3,4,5],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,0,8,4,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":32,\"strides\":[0,0,122,8,4,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1,0,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x2x2x4xf32>, tensor<16x122xf32>) -> (tensor<1x32x16xf32>)
        %v140 = stablehlo.convert %v88 : (tensor<16xui16>) -> tensor<16xi32>
        %v141 = stablehlo.constant dense<16> : tensor<i32>
        %v142 = stablehlo.broadcast_in_dim %v141, dims = [] : (tensor<i32>) -> tensor<16xi32>
        %v143 = stablehlo.shift_left %v140, %v142 : tensor<16xi32>
        %v144 = stablehlo.bitcast_convert %v143 : (tensor<16xi32>) -> tensor<16xf32>
        %v145 = stablehlo.custom_call @palmc_cpu_v1(%v63, %v139, %v62, %v9) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,16],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"map\":[\"add\",[0,1]]},{\"map\":[\"mul\",[2,2]]},{\"reduce\":[\"sum\",3]},{\"constant\":[1098907648,\"f32\"]},{\"map\":[\"div\",[4,5]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[6,7]]},{\"map\":[\"rsqrt\",[8]]},{\"map\":[\"mul\",[2,9]]},{\"load\":{\"buffer\":4,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":3,\"last\":1,\"stride\":16}],\"strides\":[0,0,1]}},{\"map\":[{\"cast\":\"f32\"},[11]]},{\"map\":[\"mul\",[10,12]]}],\"stores\":[{\"node\":13,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<> : tensor<0xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<1x32x16xf32>, tensor<i32>, tensor<2x16xui16>) -> (tensor<1x32x16xf32>)
        %v146 = stablehlo.custom_call @palmc_cpu_v1(%v145, %v110) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,48,16],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":48,\"strides\":[0,0,1,122]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1536,48,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<16x122xf32>) -> (tensor<1x32x48xf32>)
        %v147 = stablehlo.custom_call @palmc_cpu_v1(%v146) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,24],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1536,48,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":24,\"strides\":[1536,48,1]}},{\"map\":[\"mul\",[2,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[768,24,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x48xf32>) -> (tensor<1x32x24xf32>)
        %v148 = stablehlo.custom_call @palmc_cpu_v1(%v147, %v110) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,16,24],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[768,24,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":96,\"strides\":[0,0,122,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x24xf32>, tensor<16x122xf32>) -> (tensor<1x32x16xf32>)
        %v149 = stablehlo.custom_call @palmc_cpu_v1(%v139, %v63, %v148, %v145) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,16],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"map\":[\"add\",[2,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<1x32x16xf32>, tensor<1x32x16xf32>, tensor<1x32x16xf32>) -> (tensor<1x32x16xf32>)
        %v150 = stablehlo.constant dense<1> : tensor<i32>
        %v151 = stablehlo.add %v62, %v150 : tensor<i32>
        stablehlo.return %v151, %v149 : tensor<i32>, tensor<1x32x16xf32>
      }
      %v155 = stablehlo.convert %v10 : (tensor<16xui16>) -> tensor<16xi32>
      %v156 = stablehlo.constant dense<16> : tensor<i32>
      %v157 = stablehlo.broadcast_in_dim %v156, dims = [] : (tensor<i32>) -> tensor<16xi32>
      %v158 = stablehlo.shift_left %v155, %v157 : tensor<16xi32>
      %v159 = stablehlo.bitcast_convert %v158 : (tensor<16xi32>) -> tensor<16xf32>
      %v160 = stablehlo.convert %v1 : (tensor<24x16xui16>) -> tensor<24x16xi32>
      %v161 = stablehlo.constant dense<16> : tensor<i32>
      %v162 = stablehlo.broadcast_in_dim %v161, dims = [] : (tensor<i32>) -> tensor<24x16xi32>
      %v163 = stablehlo.shift_left %v160, %v162 : tensor<24x16xi32>
      %v164 = stablehlo.bitcast_convert %v163 : (tensor<24x16xi32>) -> tensor<24x16xf32>
      %v165 = "stablehlo.all_gather"(%v164) <{channel_handle = #stablehlo.channel_handle<handle = 4, type = 1>, replica_groups = #over_fsdp, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<24x16xf32>) -> tensor<48x16xf32>
      %v166 = "stablehlo.all_gather"(%v11) <{channel_handle = #stablehlo.channel_handle<handle = 5, type = 1>, replica_groups = #over_fsdp, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<24x16xui16>) -> tensor<48x16xui16>
      %v167 = stablehlo.constant dense<0> : tensor<i32>
      %v168 = stablehlo.constant dense<48> : tensor<i32>
      %v169 = stablehlo.broadcast_in_dim %v167, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v170 = stablehlo.compare GE, %v25, %v169 : (tensor<1x32xi32>, tensor<1x32xi32>) -> tensor<1x32xi1>
      %v171 = stablehlo.broadcast_in_dim %v168, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v172 = stablehlo.compare LT, %v25, %v171 : (tensor<1x32xi32>, tensor<1x32xi32>) -> tensor<1x32xi1>
      %v173 = stablehlo.and %v170, %v172 : tensor<1x32xi1>
      %v174 = stablehlo.broadcast_in_dim %v167, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v175 = stablehlo.subtract %v25, %v174 : tensor<1x32xi32>
      %v176 = "stablehlo.gather"(%v166, %v175) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 16>}> : (tensor<48x16xui16>, tensor<1x32xi32>) -> tensor<1x32x16xui16>
      %v177 = stablehlo.constant dense<0> : tensor<ui16>
      %v178 = stablehlo.broadcast_in_dim %v177, dims = [] : (tensor<ui16>) -> tensor<1x32x16xui16>
      %v179 = stablehlo.broadcast_in_dim %v173, dims = [0, 1] : (tensor<1x32xi1>) -> tensor<1x32x16xi1>
      %v180 = stablehlo.select %v179, %v176, %v178 : (tensor<1x32x16xi1>, tensor<1x32x16xui16>, tensor<1x32x16xui16>) -> tensor<1x32x16xui16>
      %v181 = stablehlo.convert %v180 : (tensor<1x32x16xui16>) -> tensor<1x32x16xi32>
      %v182 = stablehlo.constant dense<16> : tensor<i32>
      %v183 = stablehlo.broadcast_in_dim %v182, dims = [] : (tensor<i32>) -> tensor<1x32x16xi32>
      %v184 = stablehlo.shift_left %v181, %v183 : tensor<1x32x16xi32>
      %v185 = stablehlo.bitcast_convert %v184 : (tensor<1x32x16xi32>) -> tensor<1x32x16xf32>
      %v186 = stablehlo.reshape %v14 : (tensor<2x8x2x2x4xui16>) -> tensor<2x128xui16>
      %v187 = stablehlo.constant dense<0> : tensor<i32>
      %v188 = stablehlo.constant dense<2> : tensor<i32>
      %v279, %v280 = stablehlo.while(%v189 = %v187, %v190 = %v185) : tensor<i32>, tensor<1x32x16xf32>
      cond {
        %v281 = stablehlo.compare LT, %v189, %v188 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %v281 : tensor<i1>
      } do {
        %v191 = stablehlo.constant dense<1> : tensor<i32>
        %v192 = stablehlo.constant dense<0> : tensor<i32>
        %v193 = stablehlo.dynamic_slice %v13, %v189, %v192, %v192, sizes = [1, 8, 32] : (tensor<2x8x32xui16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x32xui16>
        %v194 = stablehlo.reshape %v193 : (tensor<1x8x32xui16>) -> tensor<8x32xui16>
        %v195 = stablehlo.constant dense<0> : tensor<i32>
        %v196 = stablehlo.dynamic_slice %v186, %v189, %v195, sizes = [1, 128] : (tensor<2x128xui16>, tensor<i32>, tensor<i32>) -> tensor<1x128xui16>
        %v197 = stablehlo.reshape %v196 : (tensor<1x128xui16>) -> tensor<8x2x2x4xui16>
        %v198 = stablehlo.constant dense<0> : tensor<i32>
        %v199 = stablehlo.dynamic_slice %v15, %v189, %v198, %v198, sizes = [1, 8, 48] : (tensor<2x8x48xui16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x48xui16>
        %v200 = stablehlo.reshape %v199 : (tensor<1x8x48xui16>) -> tensor<8x48xui16>
        %v201 = stablehlo.constant dense<0> : tensor<i32>
        %v202 = stablehlo.dynamic_slice %v16, %v189, %v201, %v201, sizes = [1, 8, 24] : (tensor<2x8x24xui16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x24xui16>
        %v203 = stablehlo.reshape %v202 : (tensor<1x8x24xui16>) -> tensor<8x24xui16>
        %v204 = stablehlo.constant dense<0> : tensor<i32>
        %v205 = stablehlo.dynamic_slice %v17, %v189, %v204, sizes = [1, 16] : (tensor<2x16xui16>, tensor<i32>, tensor<i32>) -> tensor<1x16xui16>
        %v206 = stablehlo.reshape %v205 : (tensor<1x16xui16>) -> tensor<16xui16>
        %v207 = stablehlo.constant dense<0> : tensor<i32>
        %v208 = stablehlo.dynamic_slice %v18, %v189, %v207, %v207, sizes = [1, 8, 2] : (tensor<2x8x2xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x2xf32>
        %v209 = stablehlo.reshape %v208 : (tensor<1x8x2xf32>) -> tensor<8x2xf32>
        %v210 = stablehlo.constant dense<0> : tensor<i32>
        %v211 = stablehlo.dynamic_slice %v19, %v189, %v210, %v210, %v210, %v210, sizes = [1, 2, 2, 2, 2] : (tensor<2x2x2x2x2xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x2x2x2xf32>
        %v212 = stablehlo.reshape %v211 : (tensor<1x2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
        %v213 = stablehlo.constant dense<0> : tensor<i32>
        %v214 = stablehlo.dynamic_slice %v20, %v189, %v213, sizes = [1, 16] : (tensor<2x16xui16>, tensor<i32>, tensor<i32>) -> tensor<1x16xui16>
        %v215 = stablehlo.reshape %v214 : (tensor<1x16xui16>) -> tensor<16xui16>
        %v216 = stablehlo.convert %v194 : (tensor<8x32xui16>) -> tensor<8x32xi32>
        %v217 = stablehlo.constant dense<16> : tensor<i32>
        %v218 = stablehlo.broadcast_in_dim %v217, dims = [] : (tensor<i32>) -> tensor<8x32xi32>
        %v219 = stablehlo.shift_left %v216, %v218 : tensor<8x32xi32>
        %v220 = stablehlo.bitcast_convert %v219 : (tensor<8x32xi32>) -> tensor<8x32xf32>
        %v221 = stablehlo.convert %v197 : (tensor<8x2x2x4xui16>) -> tensor<8x2x2x4xi32>
        %v222 = stablehlo.constant dense<16> : tensor<i32>
        %v223 = stablehlo.broadcast_in_dim %v222, dims = [] : (tensor<i32>) -> tensor<8x2x2x4xi32>
        %v224 = stablehlo.shift_left %v221, %v223 : tensor<8x2x2x4xi32>
        %v225 = stablehlo.bitcast_convert %v224 : (tensor<8x2x2x4xi32>) -> tensor<8x2x2x4xf32>
        %v226 = stablehlo.convert %v200 : (tensor<8x48xui16>) -> tensor<8x48xi32>
        %v227 = stablehlo.constant dense<16> : tensor<i32>
        %v228 = stablehlo.broadcast_in_dim %v227, dims = [] : (tensor<i32>) -> tensor<8x48xi32>
        %v229 = stablehlo.shift_left %v226, %v228 : tensor<8x48xi32>
        %v230 = stablehlo.bitcast_convert %v229 : (tensor<8x48xi32>) -> tensor<8x48xf32>
        %v231 = stablehlo.convert %v203 : (tensor<8x24xui16>) -> tensor<8x24xi32>
        %v232 = stablehlo.constant dense<16> : tensor<i32>
        %v233 = stablehlo.broadcast_in_dim %v232, dims = [] : (tensor<i32>) -> tensor<8x24xi32>
        %v234 = stablehlo.shift_left %v231, %v233 : tensor<8x24xi32>
        %v235 = stablehlo.bitcast_convert %v234 : (tensor<8x24xi32>) -> tensor<8x24xf32>
        %v236 = stablehlo.custom_call @palmc_cpu_v1(%v189, %v13, %v14, %v15, %v16, %v18) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[8,32],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":1,\"last\":1,\"stride\":256}],\"strides\":[32,1]}},{\"map\":[{\"cast\":\"f32\"},[0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[122,1]},\"sums\":false}]},{\"lengths\":[8,2,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":1,\"last\":1,\"stride\":128}],\"strides\":[16,8,4,1]}},{\"map\":[{\"cast\":\"f32\"},[0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":32,\"strides\":[122,8,4,1]},\"sums\":false}]},{\"lengths\":[8,48],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":4,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":1,\"last\":1,\"stride\":384}],\"strides\":[48,1]}},{\"map\":[{\"cast\":\"f32\"},[0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":48,\"strides\":[122,1]},\"sums\":false}]},{\"lengths\":[8,24],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":5,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":1,\"last\":1,\"stride\":192}],\"strides\":[24,1]}},{\"map\":[{\"cast\":\"f32\"},[0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":96,\"strides\":[122,1]},\"sums\":false}]},{\"lengths\":[8,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":1,\"last\":1,\"stride\":16}],\"strides\":[2,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":120,\"strides\":[122,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<i32>, tensor<2x8x32xui16>, tensor<2x8x2x2x4xui16>, tensor<2x8x48xui16>, tensor<2x8x24xui16>, tensor<2x8x2xf32>) -> (tensor<8x122xf32>)
        %v237 = "stablehlo.all_gather"(%v236) <{channel_handle = #stablehlo.channel_handle<handle = 6, type = 1>, replica_groups = #over_fsdp, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<8x122xf32>) -> tensor<16x122xf32>
        %v238 = stablehlo.slice %v237 [0:16, 0:32] : (tensor<16x122xf32>) -> tensor<16x32xf32>
        %v239 = stablehlo.slice %v237 [0:16, 32:48] : (tensor<16x122xf32>) -> tensor<16x16xf32>
        %v240 = stablehlo.reshape %v239 : (tensor<16x16xf32>) -> tensor<16x2x2x4xf32>
        %v241 = stablehlo.slice %v237 [0:16, 48:96] : (tensor<16x122xf32>) -> tensor<16x48xf32>
        %v242 = stablehlo.slice %v237 [0:16, 96:120] : (tensor<16x122xf32>) -> tensor<16x24xf32>
        %v243 = stablehlo.slice %v237 [0:16, 120:122] : (tensor<16x122xf32>) -> tensor<16x2xf32>
        %v244 = stablehlo.convert %v206 : (tensor<16xui16>) -> tensor<16xi32>
        %v245 = stablehlo.constant dense<16> : tensor<i32>
        %v246 = stablehlo.broadcast_in_dim %v245, dims = [] : (tensor<i32>) -> tensor<16xi32>
        %v247 = stablehlo.shift_left %v244, %v246 : tensor<16xi32>
        %v248 = stablehlo.bitcast_convert %v247 : (tensor<16xi32>) -> tensor<16xf32>
        %v249 = stablehlo.custom_call @palmc_cpu_v1(%v190) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,16],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"map\":[\"mul\",[0,0]]},{\"reduce\":[\"sum\",1]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[32,1,0]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<1x32x16xf32>) -> (tensor<1x32xf32>)
        %v250 = stablehlo.custom_call @palmc_cpu_v1(%v190, %v249, %v189, %v17) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,16],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[32,1,0]}},{\"constant\":[1098907648,\"f32\"]},{\"map\":[\"div\",[1,2]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[3,4]]},{\"map\":[\"rsqrt\",[5]]},{\"map\":[\"mul\",[0,6]]},{\"load\":{\"buffer\":4,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":3,\"last\":1,\"stride\":16}],\"strides\":[0,0,1]}},{\"map\":[{\"cast\":\"f32\"},[8]]},{\"map\":[\"mul\",[7,9]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<1x32xf32>, tensor<i32>, tensor<2x16xui16>) -> (tensor<1x32x16xf32>)
        %v251 = stablehlo.custom_call @palmc_cpu_v1(%v237, %v250) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,2,16],\"batch\":[],\"rows\":[2],\"columns\":[0,1],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":120,\"strides\":[0,0,1,122]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,0,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<16x122xf32>, tensor<1x32x16xf32>) -> (tensor<1x32x2xf32>)
        %v252 = stablehlo.custom_call @palmc_cpu_v1(%v250, %v237) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,32,16],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,122]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1024,32,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<16x122xf32>) -> (tensor<1x32x32xf32>)
        %v253 = stablehlo.slice %v252 [0:1, 0:32, 0:16] : (tensor<1x32x32xf32>) -> tensor<1x32x16xf32>
        %v254 = stablehlo.reshape %v253 : (tensor<1x32x16xf32>) -> tensor<1x32x2x2x4xf32>
        %v255 = stablehlo.slice %v252 [0:1, 0:32, 16:24] : (tensor<1x32x32xf32>) -> tensor<1x32x8xf32>
        %v256 = stablehlo.reshape %v255 : (tensor<1x32x8xf32>) -> tensor<1x32x2x4xf32>
        %v257 = stablehlo.slice %v252 [0:1, 0:32, 24:32] : (tensor<1x32x32xf32>) -> tensor<1x32x8xf32>
        %v258 = stablehlo.reshape %v257 : (tensor<1x32x8xf32>) -> tensor<1x32x2x4xf32>
        %v259 = "stablehlo.all_gather"(%v212) <{channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, replica_groups = #over_fsdp, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<2x2x2x2xf32>) -> tensor<4x2x2x2xf32>
        %v260 = stablehlo.custom_call @palmc_cpu_v1(%v251) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,1]}},{\"constant\":[1073741824,\"f32\"]},{\"map\":[\"mul\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x2xf32>) -> (tensor<1x32x2xf32>)
        %v261 = stablehlo.custom_call @palmc_cpu_v1(%v260, %v259) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,4,2,2,2],\"batch\":[],\"rows\":[0,1],\"columns\":[2,3,4],\"depth\":[5],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,0,0,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,8,4,2,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,4,2,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : (tensor<1x32x2xf32>, tensor<4x2x2x2xf32>) -> (tensor<1x32x4x2x2xf32>)
        %v262 = stablehlo.custom_call @palmc_cpu_v1(%v252, %v261, %v57, %v58) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,2,2,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1024,32,8,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,2,1,4]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,0,0,1]}},{\"map\":[\"mul\",[2,3]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":2,\"strides\":[1024,32,8,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":8,\"strides\":[512,16,2,1,4]}},{\"map\":[\"add\",[5,6]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,0,0,1]}},{\"map\":[\"mul\",[7,8]]},{\"map\":[\"sub\",[4,9]]},{\"map\":[\"mul\",[7,3]]},{\"map\":[\"mul\",[2,8]]},{\"map\":[\"add\",[11,12]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,8,4,1]},\"sums\":false},{\"node\":13,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":2,\"strides\":[512,16,8,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : (tensor<1x32x32xf32>, tensor<1x32x4x2x2xf32>, tensor<1x32x2xf32>, tensor<1x32x2xf32>) -> (tensor<1x32x2x2x4xf32>)
        %v263 = stablehlo.custom_call @palmc_cpu_v1(%v252, %v57, %v58) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,2,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":16,\"strides\":[1024,32,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,0,1]}},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":18,\"strides\":[1024,32,4,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[64,2,0,1]}},{\"map\":[\"mul\",[3,4]]},{\"map\":[\"sub\",[2,5]]},{\"map\":[\"mul\",[3,1]]},{\"map\":[\"mul\",[0,4]]},{\"map\":[\"add\",[7,8]]}],\"stores\":[{\"node\":6,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[256,8,4,1]},\"sums\":false},{\"node\":9,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":2,\"strides\":[256,8,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x32x32xf32>, tensor<1x32x2xf32>, tensor<1x32x2xf32>) -> (tensor<1x32x2x4xf32>)
        %v264, %v265 = stablehlo.custom_call @palmc_cpu_v1(%v263, %v252, %v28, %v29, %v262) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"attention\":{\"lengths\":[1,2,32,2,32,4],\"heads\":[0,1],\"queries\":[2,3],\"keys\":[4],\"over\":[5],\"features\":[5],\"scale\":0.5,\"causal\":true,\"window\":null,\"soft_cap\":null,\"query\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,8,16,4,0,1]},\"key\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[256,4,0,0,8,1]},\"value\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":24,\"strides\":[1024,4,0,0,32,1]},\"query_places\":{\"position\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[32,0,1,0,0,0]},\"document\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[32,0,1,0,0,0]}},\"key_places\":{\"position\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[32,0,0,0,1,0]},\"document\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[32,0,0,0,1,0]}},\"output\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,8,16,4,0,1]},\"log_sum\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[128,2,4,1,0,0]},\"gradients\":null}}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x32x2x4xf32>, tensor<1x32x32xf32>, tensor<1x32xi32>, tensor<1x32xi32>, tensor<1x32x2x2x4xf32>) -> (tensor<1x32x2x2x4xf32>, tensor<1x32x2x2xf32>)
        %v266 = stablehlo.custom_call @palmc_cpu_v1(%v264, %v237) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,16,2,2,4],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3,4,5],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,0,8,4,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":32,\"strides\":[0,0,122,8,4,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1,0,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x2x2x4xf32>, tensor<16x122xf32>) -> (tensor<1x32x16xf32>)
        %v267 = stablehlo.convert %v215 : (tensor<16xui16>) -> tensor<16xi32>
        %v268 = stablehlo.constant dense<16> : tensor<i32>
        %v269 = stablehlo.broadcast_in_dim %v268, dims = [] : (tensor<i32>) -> tensor<16xi32>
        %v270 = stablehlo.shift_left %v267, %v269 : tensor<16xi32>
        %v271 = stablehlo.bitcast_convert %v270 : (tensor<16xi32>) -> tensor<16xf32>
        %v272 = stablehlo.custom_call @palmc_cpu_v1(%v190, %v266, %v189, %v20) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,16],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"map\":[\"add\",[0,1]]},{\"map\":[\"mul\",[2,2]]},{\"reduce\":[\"sum\",3]},{\"constant\":[1098907648,\"f32\"]},{\"map\":[\"div\",[4,5]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[6,7]]},{\"map\":[\"rsqrt\",[8]]},{\"map\":[\"mul\",[2,9]]},{\"load\":{\"buffer\":4,\"dtype\":\"bf16bits\",\"start\":0,\"picks\":[{\"buffer\":3,\"last\":1,\"stride\":16}],\"strides\":[0,0,1]}},{\"map\":[{\"cast\":\"f32\"},[11]]},{\"map\":[\"mul\",[10,12]]}],\"stores\":[{\"node\":13,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<> : tensor<0xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<1x32x16xf32>, tensor<i32>, tensor<2x16xui16>) -> (tensor<1x32x16xf32>)
        %v273 = stablehlo.custom_call @palmc_cpu_v1(%v272, %v237) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,48,16],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":48,\"strides\":[0,0,1,122]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1536,48,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<16x122xf32>) -> (tensor<1x32x48xf32>)
        %v274 = stablehlo.custom_call @palmc_cpu_v1(%v273) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,24],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1536,48,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":24,\"strides\":[1536,48,1]}},{\"map\":[\"mul\",[2,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[768,24,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x48xf32>) -> (tensor<1x32x24xf32>)
        %v275 = stablehlo.custom_call @palmc_cpu_v1(%v274, %v237) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,16,24],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[768,24,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":96,\"strides\":[0,0,122,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x24xf32>, tensor<16x122xf32>) -> (tensor<1x32x16xf32>)
        %v276 = stablehlo.custom_call @palmc_cpu_v1(%v266, %v190, %v275, %v272) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,16],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"map\":[\"add\",[2,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<1x32x16xf32>, tensor<1x32x16xf32>, tensor<1x32x16xf32>) -> (tensor<1x32x16xf32>)
        %v277 = stablehlo.constant dense<1> : tensor<i32>
        %v278 = stablehlo.add %v189, %v277 : tensor<i32>
        stablehlo.return %v278, %v276 : tensor<i32>, tensor<1x32x16xf32>
      }
      %v282 = stablehlo.convert %v21 : (tensor<16xui16>) -> tensor<16xi32>
      %v283 = stablehlo.constant dense<16> : tensor<i32>
      %v284 = stablehlo.broadcast_in_dim %v283, dims = [] : (tensor<i32>) -> tensor<16xi32>
      %v285 = stablehlo.shift_left %v282, %v284 : tensor<16xi32>
      %v286 = stablehlo.bitcast_convert %v285 : (tensor<16xi32>) -> tensor<16xf32>
      %v287, %v288 = stablehlo.custom_call @palmc_cpu_v1(%v153, %v10, %v280, %v21) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,16],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"map\":[\"mul\",[0,0]]},{\"reduce\":[\"sum\",1]},{\"constant\":[1098907648,\"f32\"]},{\"map\":[\"div\",[2,3]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[4,5]]},{\"map\":[\"rsqrt\",[6]]},{\"map\":[\"mul\",[0,7]]},{\"load\":{\"buffer\":3,\"dtype\":\"bf16bits\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[{\"cast\":\"f32\"},[9]]},{\"map\":[\"mul\",[8,10]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]}},{\"map\":[\"mul\",[12,12]]},{\"reduce\":[\"sum\",13]},{\"map\":[\"div\",[14,3]]},{\"map\":[\"add\",[15,5]]},{\"map\":[\"rsqrt\",[16]]},{\"map\":[\"mul\",[12,17]]},{\"load\":{\"buffer\":5,\"dtype\":\"bf16bits\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[{\"cast\":\"f32\"},[19]]},{\"map\":[\"mul\",[18,20]]}],\"stores\":[{\"node\":11,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]},\"sums\":false},{\"node\":21,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[0]> : tensor<1xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<16xui16>, tensor<1x32x16xf32>, tensor<16xui16>) -> (tensor<1x32x16xf32>, tensor<1x32x16xf32>)
      %v289 = stablehlo.custom_call @palmc_cpu_v1(%v287, %v165) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,48,16],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,16,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1536,48,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<48x16xf32>) -> (tensor<1x32x48xf32>)
      %v290 = stablehlo.convert %v12 : (tensor<24x16xui16>) -> tensor<24x16xi32>
      %v291 = stablehlo.constant dense<16> : tensor<i32>
      %v292 = stablehlo.broadcast_in_dim %v291, dims = [] : (tensor<i32>) -> tensor<24x16xi32>
      %v293 = stablehlo.shift_left %v290, %v292 : tensor<24x16xi32>
      %v294 = stablehlo.bitcast_convert %v293 : (tensor<24x16xi32>) -> tensor<24x16xf32>
      %v295 = "stablehlo.all_gather"(%v294) <{channel_handle = #stablehlo.channel_handle<handle = 8, type = 1>, replica_groups = #over_fsdp, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<24x16xf32>) -> tensor<48x16xf32>
      %v296 = stablehlo.custom_call @palmc_cpu_v1(%v288, %v295) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[1,32,48,16],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[512,16,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,16,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1536,48,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x32x16xf32>, tensor<48x16xf32>) -> (tensor<1x32x48xf32>)
      %v297, %v298, %v299 = stablehlo.custom_call @palmc_cpu_v1(%v296) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,48],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[1536,48,1]}},{\"reduce\":[\"max\",0]},{\"map\":[\"sub\",[0,1]]},{\"map\":[\"exp\",[2]]},{\"reduce\":[\"sum\",3]}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1536,48,1]},\"sums\":false},{\"node\":1,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[32,1,0]},\"sums\":false},{\"node\":4,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[32,1,0]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>]} : (tensor<1x32x48xf32>) -> (tensor<1x32x48xf32>, tensor<1x32xf32>, tensor<1x32xf32>)
      %v300 = stablehlo.log %v299 : tensor<1x32xf32>
      %v301 = stablehlo.add %v300, %v298 : tensor<1x32xf32>
      %v302 = stablehlo.constant dense<0> : tensor<i32>
      %v303 = stablehlo.constant dense<48> : tensor<i32>
      %v304 = stablehlo.broadcast_in_dim %v302, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v305 = stablehlo.compare GE, %v26, %v304 : (tensor<1x32xi32>, tensor<1x32xi32>) -> tensor<1x32xi1>
      %v306 = stablehlo.broadcast_in_dim %v303, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v307 = stablehlo.compare LT, %v26, %v306 : (tensor<1x32xi32>, tensor<1x32xi32>) -> tensor<1x32xi1>
      %v308 = stablehlo.and %v305, %v307 : tensor<1x32xi1>
      %v309 = stablehlo.broadcast_in_dim %v302, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v310 = stablehlo.subtract %v26, %v309 : tensor<1x32xi32>
      %v311 = "stablehlo.gather"(%v297, %v310) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<1x32x48xf32>, tensor<1x32xi32>) -> tensor<1x32xf32>
      %v312 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v313 = stablehlo.broadcast_in_dim %v312, dims = [] : (tensor<f32>) -> tensor<1x32xf32>
      %v314 = stablehlo.select %v308, %v311, %v313 : (tensor<1x32xi1>, tensor<1x32xf32>, tensor<1x32xf32>) -> tensor<1x32xf32>
      %v315 = stablehlo.subtract %v301, %v314 : tensor<1x32xf32>
      %v316, %v317 = stablehlo.custom_call @palmc_cpu_v1(%v289) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,32,48],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[1536,48,1]}},{\"reduce\":[\"max\",0]},{\"map\":[\"sub\",[0,1]]},{\"map\":[\"exp\",[2]]},{\"reduce\":[\"sum\",3]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[32,1,0]},\"sums\":false},{\"node\":4,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[32,1,0]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>]} : (tensor<1x32x48xf32>) -> (tensor<1x32xf32>, tensor<1x32xf32>)
      %v318 = stablehlo.log %v317 : tensor<1x32xf32>
      %v319 = stablehlo.add %v318, %v316 : tensor<1x32xf32>
      %v320 = stablehlo.constant dense<0> : tensor<i32>
      %v321 = stablehlo.constant dense<48> : tensor<i32>
      %v322 = stablehlo.broadcast_in_dim %v320, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v323 = stablehlo.compare GE, %v26, %v322 : (tensor<1x32xi32>, tensor<1x32xi32>) -> tensor<1x32xi1>
      %v324 = stablehlo.broadcast_in_dim %v321, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v325 = stablehlo.compare LT, %v26, %v324 : (tensor<1x32xi32>, tensor<1x32xi32>) -> tensor<1x32xi1>
      %v326 = stablehlo.and %v323, %v325 : tensor<1x32xi1>
      %v327 = stablehlo.broadcast_in_dim %v320, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v328 = stablehlo.subtract %v26, %v327 : tensor<1x32xi32>
      %v329 = "stablehlo.gather"(%v289, %v328) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<1x32x48xf32>, tensor<1x32xi32>) -> tensor<1x32xf32>
      %v330 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v331 = stablehlo.broadcast_in_dim %v330, dims = [] : (tensor<f32>) -> tensor<1x32xf32>
      %v332 = stablehlo.select %v326, %v329, %v331 : (tensor<1x32xi1>, tensor<1x32xf32>, tensor<1x32xf32>) -> tensor<1x32xf32>
      %v333 = stablehlo.subtract %v319, %v332 : tensor<1x32xf32>
      %v334 = stablehlo.subtract %v315, %v333 : tensor<1x32xf32>
      %v335 = stablehlo.constant dense<1.00000001e-1> : tensor<f32>
      %v336 = stablehlo.broadcast_in_dim %v335, dims = [] : (tensor<f32>) -> tensor<1x32xf32>
      %v337 = stablehlo.multiply %v336, %v334 : tensor<1x32xf32>
      %v338 = stablehlo.constant dense<1> : tensor<i32>
      %v339 = stablehlo.broadcast_in_dim %v338, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v340 = stablehlo.subtract %v29, %v339 : tensor<1x32xi32>
      %v341 = stablehlo.constant dense<0> : tensor<i32>
      %v342 = stablehlo.broadcast_in_dim %v341, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v343 = stablehlo.maximum %v340, %v342 : tensor<1x32xi32>
      %v344 = stablehlo.constant dense<2> : tensor<i32>
      %v345 = stablehlo.broadcast_in_dim %v344, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v346 = stablehlo.remainder %v343, %v345 : tensor<1x32xi32>
      %v347 = stablehlo.broadcast_in_dim %v341, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v348 = stablehlo.compare GT, %v29, %v347 : (tensor<1x32xi32>, tensor<1x32xi32>) -> tensor<1x32xi1>
      %v349 = stablehlo.broadcast_in_dim %v341, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v350 = stablehlo.compare EQ, %v346, %v349 : (tensor<1x32xi32>, tensor<1x32xi32>) -> tensor<1x32xi1>
      %v351 = stablehlo.and %v348, %v350 : tensor<1x32xi1>
      %v352 = stablehlo.broadcast_in_dim %v338, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v353 = stablehlo.compare EQ, %v346, %v352 : (tensor<1x32xi32>, tensor<1x32xi32>) -> tensor<1x32xi1>
      %v354 = stablehlo.and %v348, %v353 : tensor<1x32xi1>
      %v355 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v356 = stablehlo.broadcast_in_dim %v355, dims = [] : (tensor<f32>) -> tensor<1x32xf32>
      %v357 = stablehlo.select %v351, %v337, %v356 : (tensor<1x32xi1>, tensor<1x32xf32>, tensor<1x32xf32>) -> tensor<1x32xf32>
      %v358 = stablehlo.broadcast_in_dim %v344, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v359 = stablehlo.divide %v343, %v358 : tensor<1x32xi32>
      %v360 = stablehlo.broadcast_in_dim %v355, dims = [] : (tensor<f32>) -> tensor<1x32xf32>
      %v361 = stablehlo.compare GT, %v27, %v360 : (tensor<1x32xf32>, tensor<1x32xf32>) -> tensor<1x32xi1>
      %v362 = stablehlo.broadcast_in_dim %v355, dims = [] : (tensor<f32>) -> tensor<1x32xf32>
      %v363 = stablehlo.select %v361, %v357, %v362 : (tensor<1x32xi1>, tensor<1x32xf32>, tensor<1x32xf32>) -> tensor<1x32xf32>
      %v364 = stablehlo.constant dense<0> : tensor<i32>
      %v365 = stablehlo.constant dense<16> : tensor<i32>
      %v366 = stablehlo.broadcast_in_dim %v364, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v367 = stablehlo.subtract %v359, %v366 : tensor<1x32xi32>
      %v368 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v369 = stablehlo.broadcast_in_dim %v368, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
      %v370 = stablehlo.transpose %v369, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
      %v374 = "stablehlo.scatter"(%v370, %v367, %v363) <{scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>}> ({ ^bb0(%v371: tensor<f32>, %v372: tensor<f32>): %v373 = stablehlo.add %v371, %v372 : tensor<f32> stablehlo.return %v373 : tensor<f32> }) : (tensor<1x16xf32>, tensor<1x32xi32>, tensor<1x32xf32>) -> tensor<1x16xf32>
      %v375 = stablehlo.broadcast_in_dim %v355, dims = [] : (tensor<f32>) -> tensor<1x32xf32>
      %v376 = stablehlo.select %v354, %v337, %v375 : (tensor<1x32xi1>, tensor<1x32xf32>, tensor<1x32xf32>) -> tensor<1x32xf32>
      %v377 = stablehlo.broadcast_in_dim %v355, dims = [] : (tensor<f32>) -> tensor<1x32xf32>
      %v378 = stablehlo.select %v361, %v376, %v377 : (tensor<1x32xi1>, tensor<1x32xf32>, tensor<1x32xf32>) -> tensor<1x32xf32>
      %v379 = stablehlo.constant dense<0> : tensor<i32>
      %v380 = stablehlo.constant dense<16> : tensor<i32>
      %v381 = stablehlo.broadcast_in_dim %v379, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v382 = stablehlo.subtract %v359, %v381 : tensor<1x32xi32>
      %v383 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v384 = stablehlo.broadcast_in_dim %v383, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
      %v385 = stablehlo.transpose %v384, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
      %v389 = "stablehlo.scatter"(%v385, %v382, %v378) <{scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>}> ({ ^bb0(%v386: tensor<f32>, %v387: tensor<f32>): %v388 = stablehlo.add %v386, %v387 : tensor<f32> stablehlo.return %v388 : tensor<f32> }) : (tensor<1x16xf32>, tensor<1x32xi32>, tensor<1x32xf32>) -> tensor<1x16xf32>
      %v390 = stablehlo.broadcast_in_dim %v355, dims = [] : (tensor<f32>) -> tensor<1x32xf32>
      %v391 = stablehlo.select %v361, %v27, %v390 : (tensor<1x32xi1>, tensor<1x32xf32>, tensor<1x32xf32>) -> tensor<1x32xf32>
      %v392 = stablehlo.constant dense<0> : tensor<i32>
      %v393 = stablehlo.constant dense<16> : tensor<i32>
      %v394 = stablehlo.broadcast_in_dim %v392, dims = [] : (tensor<i32>) -> tensor<1x32xi32>
      %v395 = stablehlo.subtract %v359, %v394 : tensor<1x32xi32>
      %v396 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v397 = stablehlo.broadcast_in_dim %v396, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
      %v398 = stablehlo.transpose %v397, dims = [1, 0] : (tensor<16x1xf32>) -> tensor<1x16xf32>
      %v402 = "stablehlo.scatter"(%v398, %v395, %v391) <{scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>}> ({ ^bb0(%v399: tensor<f32>, %v400: tensor<f32>): %v401 = stablehlo.add %v399, %v400 : tensor<f32> stablehlo.return %v401 : tensor<f32> }) : (tensor<1x16xf32>, tensor<1x32xi32>, tensor<1x32xf32>) -> tensor<1x16xf32>
      %v403, %v404 = stablehlo.custom_call @palmc_cpu_v1(%v402) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,16],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[16,1]}},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"min\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]},\"sums\":true},{\"node\":2,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<> : tensor<0xindex>, dense<> : tensor<0xindex>]} : (tensor<1x16xf32>) -> (tensor<f32>, tensor<f32>)
      %v408 = "stablehlo.all_reduce"(%v403) <{channel_handle = #stablehlo.channel_handle<handle = 9, type = 1>, replica_groups = #over_fsdp, use_global_device_ids}> ({ ^bb0(%v405: tensor<f32>, %v406: tensor<f32>): %v407 = stablehlo.add %v405, %v406 : tensor<f32> stablehlo.return %v407 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v409 = stablehlo.broadcast_in_dim %v355, dims = [] : (tensor<f32>) -> tensor<1x32xf32>
      %v410 = stablehlo.select %v361, %v333, %v409 : (tensor<1x32xi1>, tensor<1x32xf32>, tensor<1x32xf32>) -> tensor<1x32xf32>
      %v411 = stablehlo.reshape %v410 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
      %v412 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
      %v413 = stablehlo.broadcast_in_dim %v412, dims = [] : (tensor<f32>) -> tensor<32xf32>
      %v414 = stablehlo.reshape %v411 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
      %v415 = stablehlo.reshape %v413 : (tensor<32xf32>) -> tensor<1x32xf32>
      %v416 = stablehlo.dot_general %v414, %v415, batching_dims = [] x [], contracting_dims = [1] x [1] : (tensor<1x32xf32>, tensor<1x32xf32>) -> tensor<1x1xf32>
      %v417 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v418 = stablehlo.reduce(%v416 init: %v417) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1xf32>, tensor<f32>) -> tensor<f32>
      %v419 = stablehlo.reshape %v27 : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
      %v420 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
      %v421 = stablehlo.broadcast_in_dim %v420, dims = [] : (tensor<f32>) -> tensor<32xf32>
      %v422 = stablehlo.reshape %v419 : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
      %v423 = stablehlo.reshape %v421 : (tensor<32xf32>) -> tensor<1x32xf32>
      %v424 = stablehlo.dot_general %v422, %v423, batching_dims = [] x [], contracting_dims = [1] x [1] : (tensor<1x32xf32>, tensor<1x32xf32>) -> tensor<1x1xf32>
      %v425 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v426 = stablehlo.reduce(%v424 init: %v425) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1xf32>, tensor<f32>) -> tensor<f32>
      %v430 = "stablehlo.all_reduce"(%v426) <{channel_handle = #stablehlo.channel_handle<handle = 10, type = 1>, replica_groups = #over_fsdp, use_global_device_ids}> ({ ^bb0(%v427: tensor<f32>, %v428: tensor<f32>): %v429 = stablehlo.add %v427, %v428 : tensor<f32> stablehlo.return %v429 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v431, %v432, %v433, %v434, %v435, %v436 = stablehlo.custom_call @palmc_cpu_v1(%v402, %v374, %v389, %v418, %v430) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,16],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[16,1]}},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"min\",[0,1]]},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[2,3]]},{\"load\":{\"buffer\":7,\"dtype\":\"f32\",\"start\":0,\"strides\":[16,1]}},{\"load\":{\"buffer\":8,\"dtype\":\"f32\",\"start\":0,\"strides\":[16,1]}},{\"map\":[\"sub\",[5,6]]},{\"map\":[\"select\",[4,7,3]]},{\"map\":[{\"compare\":\"gt\"},[5,6]]},{\"map\":[{\"cast\":\"f32\"},[9]]},{\"map\":[\"select\",[4,10,3]]},{\"map\":[\"neg\",[7]]},{\"map\":[{\"compare\":\"gt\"},[12,3]]},{\"map\":[\"neg\",[12]]},{\"map\":[\"select\",[13,14,12]]},{\"map\":[\"exp\",[15]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"bool\",\"start\":0,\"strides\":[1,1]},\"sums\":false},{\"node\":8,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]},\"sums\":true},{\"node\":11,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]},\"sums\":true},{\"node\":13,\"view\":{\"buffer\":3,\"dtype\":\"bool\",\"start\":0,\"strides\":[1,1]},\"sums\":false},{\"node\":16,\"view\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,1]},\"sums\":false}]},{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":9,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"load\":{\"buffer\":10,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"max\",[1,2]]},{\"map\":[\"div\",[0,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>]} : (tensor<1x16xf32>, tensor<1x16xf32>, tensor<1x16xf32>, tensor<f32>, tensor<f32>) -> (tensor<16x1xi1>, tensor<f32>, tensor<f32>, tensor<16x1xi1>, tensor<16x1xf32>, tensor<f32>)
      %v437 = stablehlo.log_plus_one %v435 : tensor<16x1xf32>
      %v438 = stablehlo.custom_call @palmc_cpu_v1(%v431, %v434, %v374, %v389, %v437) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,16],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"bool\",\"start\":0,\"strides\":[1,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"bool\",\"start\":0,\"strides\":[1,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[16,1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[16,1]}},{\"map\":[\"sub\",[2,3]]},{\"map\":[\"neg\",[4]]},{\"constant\":[0,\"f32\"]},{\"map\":[\"select\",[1,5,6]]},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,1]}},{\"map\":[\"add\",[7,8]]},{\"map\":[\"neg\",[9]]},{\"map\":[\"neg\",[10]]},{\"map\":[\"select\",[0,11,6]]}],\"stores\":[{\"node\":12,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<16x1xi1>, tensor<16x1xi1>, tensor<1x16xf32>, tensor<1x16xf32>, tensor<16x1xf32>) -> (tensor<f32>)
      %v439 = stablehlo.custom_call @palmc_cpu_v1(%v438, %v408) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"max\",[1,2]]},{\"map\":[\"div\",[0,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<f32>, tensor<f32>) -> (tensor<f32>)
      %v443 = "stablehlo.all_reduce"(%v439) <{channel_handle = #stablehlo.channel_handle<handle = 11, type = 1>, replica_groups = #over_fsdp, use_global_device_ids}> ({ ^bb0(%v440: tensor<f32>, %v441: tensor<f32>): %v442 = stablehlo.add %v440, %v441 : tensor<f32> stablehlo.return %v442 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v444, %v445 = stablehlo.custom_call @palmc_cpu_v1(%v432, %v408, %v433) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"max\",[1,2]]},{\"map\":[\"div\",[0,3]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"div\",[5,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false},{\"node\":6,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>, dense<> : tensor<0xindex>]} : (tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
      %v449 = "stablehlo.all_reduce"(%v444) <{channel_handle = #stablehlo.channel_handle<handle = 12, type = 1>, replica_groups = #over_fsdp, use_global_device_ids}> ({ ^bb0(%v446: tensor<f32>, %v447: tensor<f32>): %v448 = stablehlo.add %v446, %v447 : tensor<f32> stablehlo.return %v448 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v453 = "stablehlo.all_reduce"(%v445) <{channel_handle = #stablehlo.channel_handle<handle = 13, type = 1>, replica_groups = #over_fsdp, use_global_device_ids}> ({ ^bb0(%v450: tensor<f32>, %v451: tensor<f32>): %v452 = stablehlo.add %v450, %v451 : tensor<f32> stablehlo.return %v452 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v457 = "stablehlo.all_reduce"(%v436) <{channel_handle = #stablehlo.channel_handle<handle = 14, type = 1>, replica_groups = #over_fsdp, use_global_device_ids}> ({ ^bb0(%v454: tensor<f32>, %v455: tensor<f32>): %v456 = stablehlo.add %v454, %v455 : tensor<f32> stablehlo.return %v456 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v461 = "stablehlo.all_reduce"(%v404) <{channel_handle = #stablehlo.channel_handle<handle = 15, type = 1>, replica_groups = #over_fsdp, use_global_device_ids}> ({ ^bb0(%v458: tensor<f32>, %v459: tensor<f32>): %v460 = stablehlo.add %v458, %v459 : tensor<f32> stablehlo.return %v460 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      sdy.return %v443, %v449, %v453, %v457, %v461 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
    } : (tensor<48x16xui16>, tensor<48x16xui16>, tensor<2x16x32xui16>, tensor<2x16x2x2x4xui16>, tensor<2x16x48xui16>, tensor<2x16x24xui16>, tensor<2x16xui16>, tensor<2x16x2xf32>, tensor<2x4x2x2x2xf32>, tensor<2x16xui16>, tensor<16xui16>, tensor<48x16xui16>, tensor<48x16xui16>, tensor<2x16x32xui16>, tensor<2x16x2x2x4xui16>, tensor<2x16x48xui16>, tensor<2x16x24xui16>, tensor<2x16xui16>, tensor<2x16x2xf32>, tensor<2x4x2x2x2xf32>, tensor<2x16xui16>, tensor<16xui16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<2x32xi32>, tensor<2x32xi32>, tensor<2x32xf32>, tensor<2x32xi32>, tensor<2x32xi32>, tensor<2x32xi32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>)
    return %out0, %out1, %out2, %out3, %out4 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
  }
}
